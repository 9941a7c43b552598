<!-- Nothing to show: say so, and what to do next. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Avatar from './Avatar.svelte';

  let {
    title,
    text,
    avatar = 'owl',
    children,
  }: { title: string; text?: string; avatar?: string; children?: Snippet } = $props();
</script>

<div class="empty stack">
  <span class="plate"><Avatar {avatar} size={76} /></span>
  <h2>{title}</h2>
  {#if text}<p>{text}</p>{/if}
  {@render children?.()}
</div>

<style>
  .empty {
    align-items: center;
    max-width: 24rem;
    margin: auto;
    padding: var(--space-5) var(--space-2);
    text-align: center;
  }
  .plate {
    display: grid;
    padding: 14px;
    border-radius: 50%;
    background: var(--surface);
    box-shadow: var(--shadow);
    outline: 2px dashed var(--line);
    outline-offset: -8px;
    rotate: -6deg;
  }
  p {
    color: var(--ink-soft);
  }
</style>
