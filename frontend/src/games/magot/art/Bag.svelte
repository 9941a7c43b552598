<!-- The bag, which is drawn flatter as it empties. -->
<script lang="ts">
  import { BAG } from '../pieces';

  let { count }: { count: number } = $props();

  const full = $derived(count / BAG.length);
</script>

<svg viewBox="0 0 80 84" aria-hidden="true">
  <ellipse cx="41" cy="79" rx="33" ry="5" fill="#04140e" opacity="0.35" />
  <g
    transform="translate(40 80) scale({0.9 + full * 0.1} {0.78 + full * 0.22}) translate(-40 -80)"
    stroke="#3b1e0c"
    stroke-width="2"
    stroke-linejoin="round"
    stroke-linecap="round"
  >
    <path d="M29 26 18 8q7-5 13-1 8-6 17-1 7-3 14 3L51 26Z" fill="#c4884b" />
    <path d="m31 7 4 17M48 6l-3 18" fill="none" stroke-width="1.4" />
    <path d="M29 26C13 36 4 50 5 62c1 13 14 18 35 18s34-5 35-18c1-12-8-26-24-36Z" fill="#a9672f" />
    <path
      d="M52 29c12 9 19 22 14 34-4 9-20 14-44 14 30 6 51 0 52-15 1-12-8-25-22-33Z"
      fill="#7f471e"
      stroke="none"
    />
    <path d="M24 36c-7 6-11 13-12 20" fill="none" stroke="#dba56a" stroke-width="2.6" />
    <path d="M34 30l-3 7m14-7 3 7" fill="none" stroke-width="1.4" />
    <rect x="26" y="22" width="28" height="7" rx="3.5" fill="#e6bb5a" />
    <path d="M52 26c9-2 14 2 17 9M52 26c6 3 8 8 8 13" fill="none" stroke="#e6bb5a" stroke-width="2.6" />
    <circle
      cx="40"
      cy="57"
      r="16"
      fill="#4a260f"
      stroke="#e6bb5a"
      stroke-width="1.4"
      stroke-dasharray="3 2.6"
    />
  </g>
  <text x="40" y={86.5 - 23 * (0.78 + full * 0.22)}>{count}</text>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
  }

  text {
    fill: #ffeebb;
    font-size: 19px;
    font-weight: 800;
    text-anchor: middle;
  }
</style>
