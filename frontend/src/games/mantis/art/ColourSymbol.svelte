<!-- A colour's symbol: as a token in that colour, or `bare`, in the colour of the text. -->
<script lang="ts">
  import type { Colour } from '../cards';
  import { PAINTS } from './palette';

  const { colour, bare = false }: { colour: Colour; bare?: boolean } = $props();
  const paint = $derived(PAINTS[colour]);
</script>

<svg viewBox={bare ? '0 0 24 24' : '-6 -6 36 36'} aria-hidden="true">
  {#if !bare}<rect x="-6" y="-6" width="36" height="36" rx="10" fill={paint.main} />{/if}
  <path d={paint.symbol} fill={bare ? 'currentColor' : paint.ink} fill-rule="evenodd" />
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--sign, 1.25em);
    height: var(--sign, 1.25em);
  }
</style>
