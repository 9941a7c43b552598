<script lang="ts">
  import type { Colour } from '../cards';
  import { PAINTS } from './palette';
  import Shrimp, { type Mood } from './Shrimp.svelte';

  const MOODS: Record<Colour, Mood> = {
    red: 'ready',
    orange: 'cheer',
    yellow: 'sly',
    green: 'ready',
    blue: 'sly',
    purple: 'ready',
    pink: 'cheer',
  };

  const { colour, mood }: { colour: Colour; mood?: Mood } = $props();
  const paint = $derived(PAINTS[colour]);
</script>

<svg class="face" viewBox="0 0 100 140" aria-hidden="true">
  <rect width="100" height="140" rx="11" fill="#fff" />
  <rect x="4" y="4" width="92" height="132" rx="8" fill={paint.main} />
  <path
    d="M4 118q12-8 23 0t23 0 23 0 23 0v10a8 8 0 0 1-8 8H12a8 8 0 0 1-8-8z"
    fill={paint.deep}
    opacity="0.35"
  />
  <circle cx="50" cy="84" r="41" fill={paint.light} />
  <g fill="none" stroke={paint.light} stroke-width="1.5" opacity="0.8">
    <circle cx="82" cy="32" r="5" />
    <circle cx="72" cy="19" r="3" />
    <circle cx="85" cy="14" r="2" />
  </g>
  <svg x="8" y="40" width="86" height="86"><Shrimp {colour} mood={mood ?? MOODS[colour]} /></svg>
  <path d={paint.symbol} transform="translate(9 9) scale(1.3)" fill={paint.ink} fill-rule="evenodd" />
</svg>

<style>
  .face {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
