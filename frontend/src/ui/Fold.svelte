<!-- A collapsible card. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  let { title, detail, children }: { title: string; detail?: string; children: Snippet } = $props();
</script>

<details class="card">
  <summary>
    <span>
      <b>{title}</b>
      {#if detail}<span class="muted">{detail}</span>{/if}
    </span>
    <Icon name="down" size={18} />
  </summary>
  <div class="stack">{@render children()}</div>
</details>

<style>
  details {
    padding: 0;
  }
  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 56px;
    padding: 10px var(--space-4);
    border-radius: var(--radius-l);
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary > span {
    display: grid;
  }
  [open] > summary > :global(svg) {
    rotate: 180deg;
  }
  div {
    gap: var(--space-4);
    margin-inline: var(--space-4);
    padding-block: var(--space-4);
    border-top: 1px solid var(--line);
  }
</style>
