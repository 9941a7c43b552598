<!-- A card's face, or its back when there is no `card`. It fills the width that it is given. -->
<script lang="ts">
  import { t } from '../board/messages.yaml';
  import type { Card } from '../pieces';
  import Emblem from './Emblem.svelte';

  let { card = null }: { card?: Card | null } = $props();

  const INKS = {
    needle: { band: '#27496d', halo: '#cfe0ee' },
    leaf: { band: '#2a6230', halo: '#e3edbb' },
    stone: { band: '#7a4423', halo: '#f0d7b0' },
  };
  const RAYS = [0, 30, 60, 90, 120, 150];
</script>

<svg viewBox="0 0 72 100" aria-hidden="true">
  {#if card}
    {const { band, halo } = $derived(INKS[card])}
    <rect x="0.5" y="0.5" width="71" height="99" rx="7" fill="#fdf5e0" stroke="#a98c58" />
    <circle cx="36" cy="40" r="27" fill={halo} />
    <rect x="4" y="4" width="64" height="92" rx="4" fill="none" stroke={band} stroke-width="1.2" />
    <path d="M4 77h64v15a4 4 0 0 1-4 4H8a4 4 0 0 1-4-4Z" fill={band} />
    <path d="M4 12a8 8 0 0 0 8-8m48 0a8 8 0 0 0 8 8" fill="none" stroke={band} stroke-width="1.2" />
    <g transform="translate(5.5 10) scale(0.61)"><Emblem {card} /></g>
    <text x="36" y="91" fill="#fdf5e0">{t.card[card]}</text>
  {:else}
    <rect x="0.5" y="0.5" width="71" height="99" rx="7" fill="#f3e2b8" stroke="#8a6a33" />
    <rect x="4" y="4" width="64" height="92" rx="4" fill="#7c1f2b" />
    <g fill="none" stroke="#e0b252">
      <path d="M36 8 64 50 36 92 8 50Z" fill="#631622" stroke-width="1.2" />
      <path d="M8 22V8h12m32 0h12v14m0 56v14H52m-32 0H8V78" stroke-width="1.2" />
      {#each RAYS as angle (angle)}
        <path d="M36 30v40" transform="rotate({angle} 36 50)" stroke-width="1.6" />
      {/each}
    </g>
    <circle cx="36" cy="50" r="14" fill="#e0b252" stroke="#631622" stroke-width="2" />
    <path
      d="M29 56V44.500l7 7 7-7V56"
      fill="none"
      stroke="#631622"
      stroke-width="3"
      stroke-linejoin="round"
      stroke-linecap="round"
    />
    <path
      d="m15 12 2.5 4-2.5 4-2.5-4Zm42 0 2.5 4-2.5 4-2.5-4ZM15 80l2.5 4-2.5 4-2.5-4Zm42 0 2.5 4-2.5 4-2.5-4Z"
      fill="#e0b252"
    />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    aspect-ratio: 72 / 100;
    border-radius: 10% / 7%;
    box-shadow: 0 0.1em 0.25em rgb(20 8 0 / 45%);
  }

  text {
    font-family: var(--font-title);
    font-size: 13px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
