<!-- A new message. It covers the bottom bar's text, and so hides nothing of the board. -->
<script lang="ts">
  import type { Table } from '../api/client';
  import Avatar from '../ui/Avatar.svelte';
  import type { Message } from './conversation.svelte';
  import MessageBody from './MessageBody.svelte';
  import { nameOf } from './participants';

  let { table, message, onclick }: { table: Table; message: Message | null; onclick: () => void } = $props();
</script>

<div role="status">
  {#each message ? [message] : [] as one (one.id)}
    <button {onclick}>
      <Avatar avatar={one.sender.avatar} size={30} />
      <b>{nameOf(table, one.sender)}</b>
      <span class={one.reaction ? 'leaps' : 'words'}><MessageBody message={one} /></span>
    </button>
  {/each}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    pointer-events: none;
  }
  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    min-height: var(--tap);
    padding: 0 var(--space-3) 0 6px;
    border-radius: 22px;
    background: var(--ink);
    color: var(--ground);
    font-size: var(--text-s);
    line-height: 1.2;
    text-align: start;
    pointer-events: auto;
    animation: appear 200ms var(--ease);
  }
  b {
    flex: none;
    max-width: 30%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .words {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    overflow: hidden;
    overflow-wrap: anywhere;
  }
  .leaps {
    pointer-events: none;
    animation: leap 1400ms var(--ease);
  }
  @keyframes appear {
    from {
      scale: 0.9;
      opacity: 0;
    }
  }
  @keyframes leap {
    25%,
    65% {
      scale: 2;
      translate: 0 -36px;
    }
    35% {
      rotate: -12deg;
    }
    50% {
      rotate: 12deg;
    }
  }
</style>
