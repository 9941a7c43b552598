<script lang="ts">
  let { label }: { label: string } = $props();
</script>

<svg viewBox="0 0 48 36" role="img" aria-label={label}>
  <g stroke="#5e410f" stroke-width="1.8" stroke-linejoin="round">
    <path d="M8 30 4 10l11 9 9-14 9 14 11-9-4 20Z" fill="#f7d566" />
    <rect x="7" y="28" width="34" height="6" rx="2" fill="#dcae4e" />
    <circle cx="4" cy="9" r="3" fill="#fff1ad" />
    <circle cx="24" cy="4" r="3" fill="#fff1ad" />
    <circle cx="44" cy="9" r="3" fill="#fff1ad" />
    <path d="m24 16 3.5 4.5L24 25l-3.5-4.5Z" fill="#b3261e" stroke-width="1" />
  </g>
</svg>
