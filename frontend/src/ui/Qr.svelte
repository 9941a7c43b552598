<script lang="ts">
  import { encode } from 'uqr';

  let { text, label, size = 200 }: { text: string; label: string; size?: number } = $props();
  const code = $derived(encode(text, { ecc: 'M', border: 3 }));
  const path = $derived(
    code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg viewBox="0 0 {code.size} {code.size}" width={size} role="img" aria-label={label}>
  <path d={path} shape-rendering="crispEdges" />
</svg>

<style>
  /* Dark on light in both themes, or cameras would not read it. */
  svg {
    display: block;
    max-width: 100%;
    margin-inline: auto;
    border-radius: var(--radius-m);
    background: #fff;
    fill: #2a1911;
    forced-color-adjust: none;
  }
</style>
