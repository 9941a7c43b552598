<!-- The needle, the leaf or the stone, for a 100 by 100 drawing. It has no ids, because animations clone it. -->
<svelte:options namespace="svg" />

<script lang="ts">
  import type { Card } from '../pieces';

  let { card }: { card: Card } = $props();
</script>

<g stroke-linecap="round" stroke-linejoin="round">
  {#if card === 'needle'}
    <path d="M71 22C52 8 26 14 27 33c1 15 24 14 37 24" fill="none" stroke="#b3261e" stroke-width="3.6" />
    <g transform="rotate(36 50 50)">
      <path
        d="M50-5c6 0 8.5 6 8.5 14 0 9-2.5 14-3 23C55 60 53.5 86 50 106 46.5 86 45 60 44.5 32c-.5-9-3-14-3-23C41.5 1 44-5 50-5Zm0 7c-2.3 0-3 4-3 8s1.2 11 3 11 3-7 3-11-.7-8-3-8Z"
        fill="#dfe9f2"
        fill-rule="evenodd"
        stroke="#22344a"
        stroke-width="2.4"
      />
      <path d="M50.5 27h4C54 58 52.5 82 50 99Z" fill="#8ba3bb" />
    </g>
    <path
      d="M73 18c16 7 21 22 10 30-7 5-13 3-19 9-8 8-2 19 8 17 8-2 6-12-2-10-10 3-9 19 2 24 5 2 11 1 15-2"
      fill="none"
      stroke="#d63a2c"
      stroke-width="3.6"
    />
    <path d="m17 58 2 6 6 2-6 2-2 6-2-6-6-2 6-2Z" fill="#fff" stroke="#8ba3bb" stroke-width="1" />
  {:else if card === 'leaf'}
    <g transform="rotate(32 50 50)" stroke="#1d4720">
      <path
        d="M50-3C60 12 80 24 80 50c0 20-15 33-30 38-15-5-30-18-30-38C20 24 42 14 50-3Z"
        fill="#7cc04b"
        stroke="none"
      />
      <path d="M50-3C60 12 80 24 80 50c0 20-15 33-30 38Z" fill="#4b9a3a" stroke="none" />
      <path
        d="M50-3C60 12 80 24 80 50c0 20-15 33-30 38-15-5-30-18-30-38C20 24 42 14 50-3Z"
        fill="none"
        stroke-width="2.6"
      />
      <path
        d="M50 76 29 58m21 18 21-18M50 59 30 42m20 17 20-17M50 42 38 30m12 12 12-12"
        fill="none"
        stroke-width="1.8"
      />
      <path d="M50 16v72c0 6 1 11 4 15" fill="none" stroke-width="3.2" />
      <path d="M27 36c3-6 7-10 11-14" fill="none" stroke="#d9f2ad" stroke-width="2.4" />
    </g>
  {:else}
    <ellipse cx="51" cy="83" rx="41" ry="6" fill="#3b2a1a" opacity="0.22" />
    <path d="m9 62 9-27 24-18 29 5 20 27-1 22-17 12H25Z" fill="#8f8b93" />
    <path d="m18 35 24-18 29 5-9 22-28 5Z" fill="#cbc7cb" />
    <path d="m9 62 9-27 16 14-1 20-8 14Z" fill="#aaa6ad" />
    <path d="m71 22 20 27-1 22-17 12-3-20-8-19Z" fill="#6d6975" />
    <path d="m33 69 37-6 3 20H25Z" fill="#7b7782" />
    <path d="m9 62 9-27 24-18 29 5 20 27-1 22-17 12H25Z" fill="none" stroke="#2e2b35" stroke-width="2.6" />
    <path d="m52 46-3 8 6 4-2 7" fill="none" stroke="#4b4753" stroke-width="1.8" />
    <path d="m28 34 15-11 12 2" fill="none" stroke="#fff" stroke-width="2.4" />
    <path d="m2 85 3-7 8-1 4 6-3 4H5Z" fill="#aaa6ad" stroke="#2e2b35" stroke-width="1.8" />
  {/if}
</g>
