<script lang="ts">
  let { value }: { value: number } = $props();

  /** The places of a face's pips in a three by three grid. */
  const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
</script>

<svg viewBox="0 0 48 52" aria-hidden="true">
  <rect x="2" y="7" width="46" height="46" rx="11" fill="#04140e" opacity="0.3" />
  <rect x="1" y="4" width="46" height="46" rx="10" fill="#c4ad7e" stroke="#6f5a33" />
  <rect x="1.5" y="1" width="45" height="44" rx="10" fill="#fffaec" />
  <path d="M5 14q0-9 9-9.5" fill="none" stroke="#fff" stroke-width="2" stroke-linecap="round" />
  {#each PIPS[value] ?? [] as pip (pip)}
    <circle
      cx={12.5 + (pip % 3) * 11.5}
      cy={11.5 + Math.floor(pip / 3) * 11.5}
      r={value === 1 ? 6.5 : 4.3}
      fill={value === 1 ? '#a8222f' : '#2b1c12'}
    />
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
  }
</style>
