<!-- The black and white token: a moon on one side, a sun on the other. With no `side`, it is under its cup. -->
<script lang="ts">
  import type { Side } from '../pieces';

  let { side = null }: { side?: Side | null } = $props();

  const RAYS = [0, 45, 90, 135, 180, 225, 270, 315];
</script>

<svg viewBox="-32 -31 64 64" aria-hidden="true">
  <circle cy="3" r="29.5" fill="#5e410f" />
  <circle r="29.5" fill="#dcae4e" stroke="#5e410f" stroke-width="1.2" />
  {#if side === 'black'}
    <circle r="25" fill="#191720" />
    <path
      d="M4-16a16.5 16.5 0 1 0 11 23A14 14 0 0 1 4-16Z"
      fill="#5f5b73"
      stroke="#c9c4de"
      stroke-width="1.4"
      stroke-linejoin="round"
    />
    <path d="m12-11 1.3 3.700L17-6l-3.7 1.300L12-1l-1.3-3.700L7-6l3.7-1.300Z" fill="#e9e5f7" />
  {:else if side === 'white'}
    <circle r="25" fill="#fffdf6" />
    <g fill="none" stroke="#9a7220" stroke-width="2.2" stroke-linecap="round">
      <circle r="8.5" fill="#fbeec3" />
      {#each RAYS as angle (angle)}
        <path d="M0-13.500v-5" transform="rotate({angle})" />
      {/each}
    </g>
  {:else}
    <circle r="25" fill="#7c1f2b" />
    <circle r="19" fill="#631622" stroke="#e0b252" stroke-dasharray="3 2.4" />
    <path
      d="M-6-5a6 6 0 1 1 9 5.200C1 1.4 0 2.5 0 5m0 6.500v.1"
      fill="none"
      stroke="#e0b252"
      stroke-width="3.6"
      stroke-linecap="round"
    />
  {/if}
  <path
    d="M-27.2 0A27.2 27.2 0 0 1 0-27.2"
    fill="none"
    stroke="#fff1bd"
    stroke-width="1.6"
    stroke-linecap="round"
  />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    overflow: visible;
  }
</style>
