<!-- The whole screen, as a card table under a gingham edge. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  /** `centred` stacks a few large things in the middle. */
  let { centred = false, children }: { centred?: boolean; children: Snippet } = $props();
</script>

<main class={{ centred }}>{@render children()}</main>

<style>
  main {
    --edge: 1.6vmin;
    --check: #c8452680;
    --soft-on-felt: #c5e4d6;
    --focus: var(--gold);
    position: fixed;
    inset: 0;
    padding-top: var(--edge);
    overflow: hidden;
    background:
      repeating-linear-gradient(90deg, var(--check) 0 calc(var(--edge) / 2), #0000 0 var(--edge)) 0 0 / 100%
        var(--edge) no-repeat,
      linear-gradient(var(--check) 50%, #0000 0) 0 0 / 100% var(--edge) no-repeat,
      linear-gradient(#fffcf5 0 0) 0 0 / 100% var(--edge) no-repeat,
      radial-gradient(120% 100% at 50% 25%, #1f6b57, #0f3d32) var(--felt);
    color: var(--on-felt);
    color-scheme: only light;
  }
  .centred {
    --spacing: 1.2em;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: var(--spacing);
    padding: 2em 1.2em 1em;
    overflow-y: auto;
    font-size: max(0.875rem, 3vmin);
    text-align: center;
  }
  /* As `justify-content: safe center`, which came with Safari 17.6. */
  .centred::before,
  .centred::after {
    margin-block: auto calc(-1 * var(--spacing));
    content: '';
  }
  .centred::after {
    margin-block: calc(-1 * var(--spacing)) auto;
  }
  .centred:has(> :global(section)) {
    --spacing: 0.7em;
  }
  .centred > :global(h1) {
    font-size: 2.8em;
  }
</style>
