<!-- After my move at a slow table: at most one offer, and never while the board needs the room. -->
<script lang="ts">
  import type { Table } from '../../api/client';
  import NoticeOffer from '../../notices/NoticeOffer.svelte';
  import OrdersOffer from '../clock/OrdersOffer.svelte';
  import { isShared, isSlow } from '../seating';

  let { table, idle, onorders }: { table: Table; idle: boolean; onorders: () => void } = $props();
  let box = $state<HTMLElement>();
  /** One answered offer is enough for a visit. */
  let answered = $state(false);

  function noteAnswer() {
    const offer = box?.firstElementChild;
    const watcher = new MutationObserver(() => (answered ||= !offer?.isConnected));
    if (box) watcher.observe(box, { childList: true });
  }

  // Two people at a table with no clock may well be playing live, and an offer must not come and go each turn.
  let wasIdle = $state(false);
  $effect(() => {
    if (wasIdle && table.legal_moves.length) answered = true;
    wasIdle ||= idle;
  });
</script>

{#if isSlow(table) && !answered}
  <div class={{ shown: idle || wasIdle }} bind:this={box} onclickcapture={noteAnswer}>
    <NoticeOffer />
    {#if !isShared(table)}<OrdersOffer {table} onopen={onorders} />{/if}
  </div>
{/if}

<style>
  div > :global(*) {
    margin: var(--space-2) var(--space-2) 0;
    padding: var(--space-3);
  }
  div:not(.shown),
  div > :global(:nth-child(n + 2):not(dialog)) {
    display: none;
  }
</style>
