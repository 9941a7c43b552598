<!-- A coin. With no `value`, it is one that is still hidden in the bag. -->
<script lang="ts">
  let { value = null }: { value?: number | null } = $props();

  const METALS: Record<number, { r: number; face: string; light: string; edge: string; ink: string }> = {
    1: { r: 16.5, face: '#d98a54', light: '#f6c39a', edge: '#7d3f1c', ink: '#3f1a06' },
    5: { r: 19, face: '#ccd5dd', light: '#ffffff', edge: '#5d6b7a', ink: '#222e3b' },
    10: { r: 21.5, face: '#f2c13d', light: '#fff1ad', edge: '#8f6209', ink: '#472d00' },
    25: { r: 24, face: '#f7d566', light: '#fff8cf', edge: '#8f6209', ink: '#fff3c4' },
  };
  const metal = $derived(value === null ? undefined : METALS[value]);

  /** The 25 has a scalloped rim, so that it is known by its shape too. */
  const SCALLOPS = Array.from({ length: 13 }, (_, i) => {
    const [x, y] = [Math.cos, Math.sin].map((f) => (22 * f((i * Math.PI) / 6)).toFixed(1));
    return i ? `A7.5 7.5 0 0 1 ${x} ${y}` : `M${x} ${y}`;
  }).join('');
</script>

<svg viewBox="-26 -25 52 52" aria-hidden="true">
  {#if metal}
    {const { r, face, light, edge, ink } = $derived(metal)}
    {#if value === 25}
      <path d={SCALLOPS} transform="translate(0 2.4)" fill={edge} />
      <path d={SCALLOPS} fill={face} stroke={edge} stroke-width="1.2" />
      <circle r="16.5" fill="#9c1f33" stroke={light} stroke-width="1.6" />
    {:else}
      <circle cy="2.6" {r} fill={edge} />
      <circle {r} fill={face} stroke={edge} stroke-width="1.2" />
      <circle
        r={r - 3.4}
        fill="none"
        stroke={edge}
        stroke-width={value === 10 ? 2 : 0.9}
        stroke-dasharray={value === 10 ? '1 2.07' : undefined}
        opacity="0.6"
      />
      <path
        d="M{1.7 - r} 0A{r - 1.7} {r - 1.7} 0 0 1 0 {1.7 - r}"
        fill="none"
        stroke={light}
        stroke-width="1.8"
        stroke-linecap="round"
      />
    {/if}
    <text y="7.5" fill={ink}>{value}</text>
  {:else}
    <circle cy="2.4" r="17" fill="#1f1404" />
    <circle r="17" fill="#5a4019" stroke="#d9b968" stroke-width="1.4" />
    <path
      d="M-5-4a5 5 0 1 1 7.5 4.300C1 1.2 0 2 0 4m0 5.500v.1"
      fill="none"
      stroke="#e9cf8b"
      stroke-width="3"
      stroke-linecap="round"
    />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    overflow: visible;
  }

  text {
    font-size: 21px;
    font-weight: 800;
    letter-spacing: -0.5px;
    text-anchor: middle;
  }
</style>
