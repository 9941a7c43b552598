<!-- The picture of a reaction. It fills the width of its box. The parent gives it an accessible name. -->
<script lang="ts">
  import type { Reaction } from './conversation.svelte';

  const { reaction }: { reaction: Reaction } = $props();
</script>

<svg
  viewBox="0 0 48 48"
  aria-hidden="true"
  stroke="#4a2a12"
  stroke-width="2.4"
  stroke-linecap="round"
  fill="none"
>
  {#if reaction === 'love'}
    <path
      d="M24 42C9 32 4 25 4 17.5a10.5 10.5 0 0 1 20-4.5 10.5 10.5 0 0 1 20 4.5C44 25 39 32 24 42z"
      fill="#f0566a"
    />
    <path d="M10 17a5 5 0 0 1 4-4.5" stroke="#fff" />
  {:else}
    <circle cx="24" cy="24" r="20.5" fill={reaction === 'grr' ? '#f7925a' : '#ffcf4d'} />
    {#if reaction === 'bravo'}
      {#each [0, 15] as x (x)}
        <path
          transform="translate({x})"
          d="m16.5 12 1.9 4 4.3.6-3.1 3 .7 4.3-3.8-2-3.8 2 .7-4.3-3.1-3 4.3-.6z"
          fill="#e2482f"
          stroke="none"
        />
      {/each}
      <path d="M14 28h20a10 10 0 0 1-20 0z" fill="#fff" stroke-linejoin="round" />
    {:else if reaction === 'laugh'}
      <path d="m13 16 6 3-6 3m22-6-6 3 6 3" stroke-linejoin="round" />
      <path d="M13 27h22a11 11 0 0 1-22 0z" fill="#4a2a12" stroke-linejoin="round" />
      <path d="M18 35.5a7.5 7.5 0 0 1 12 0 10 10 0 0 1-12 0z" fill="#f0566a" stroke="none" />
    {:else if reaction === 'wow'}
      <path d="M13 14q3-3 6-2m16 2q-3-3-6-2M17 19v3m14-3v3" />
      <ellipse cx="24" cy="33" rx="4" ry="5" fill="#4a2a12" />
    {:else if reaction === 'sad'}
      <path d="M12 18q4 0 7-3m17 3q-4 0-7-3M17 22v2m14-2v2M17 35q7-6 14 0" />
      <path d="M36 26c5 6 3 9 0 9s-5-3 0-9z" fill="#4db3f0" stroke="none" />
    {:else}
      <path d="m12 16 8 4m16-4-8 4M17 23v1m14-1v1" />
      <path d="M16 30h16v6H16zm5.5 0v6m5-6v6" fill="#fff" stroke-linejoin="round" stroke-width="2" />
    {/if}
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }
</style>
