<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, count, children }: { title: string; count?: number; children: Snippet } = $props();
</script>

<section class="stack">
  <h2>
    {title}
    {#if count}<span>{count}</span>{/if}
  </h2>
  {@render children()}
</section>

<style>
  h2 {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  span {
    min-width: 1.7em;
    padding-inline: 0.5em;
    border-radius: var(--radius-round);
    background: var(--sunken);
    font: 750 var(--text-s) / 1.7 var(--font-text);
    text-align: center;
  }
</style>
