<!-- After my move at a slow table: one offer at most, and never while the board needs the room. -->
<script lang="ts">
  import type { Table } from '../../api/client';
  import { isShared } from '../../api/seats';
  import NoticeOffer from '../../notices/NoticeOffer.svelte';
  import RecoveryOffer from '../../people/RecoveryOffer.svelte';
  import OrdersOffer from '../clock/OrdersOffer.svelte';

  interface Props {
    table: Table;
    /** Whether the table waits for someone else, with nothing to show meanwhile. */
    idle: boolean;
    /** Whether the table waits for this player again, or is over. */
    needed: boolean;
    onorders: () => void;
  }

  let { table, idle, needed, onorders }: Props = $props();
  // A table with no clock may be played live, so the offer shows once and not at every turn.
  let phase = $state<'due' | 'shown' | 'past'>('due');

  $effect(() => {
    if (phase === 'due' && idle) phase = 'shown';
    else if (phase === 'shown' && needed) phase = 'past';
  });

  /** Answering one offer must not bring up the next. */
  function markAnswered({ target }: Event) {
    if (target instanceof Element)
      target.closest('section')?.parentElement?.setAttribute('data-answered', '');
  }
</script>

<!-- Offers are hidden, never removed: one may have a sheet open, with a code to write down. -->
<div class={['offers', phase]} onclickcapture={markAnswered}>
  <div><RecoveryOffer /></div>
  <div><NoticeOffer /></div>
  <div>
    {#if !isShared(table)}<OrdersOffer {table} onopen={onorders} />{/if}
  </div>
</div>

<style>
  .offers > div > :global(section) {
    gap: var(--space-2);
    margin: var(--space-2) var(--space-2) 0;
    padding: var(--space-3);
  }
  .offers:not(.shown) > div > :global(section),
  .offers > :global(:is([data-answered], :has(> section)) ~ div > section) {
    display: none;
  }
</style>
