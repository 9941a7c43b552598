<!-- What a daily game adds to the ending. -->
<script lang="ts">
  import type { Table } from '../api/client';
  import { clubResource } from '../api/clubs.svelte';
  import { isNotFound } from '../api/errors';
  import WhenLoaded from '../api/WhenLoaded.svelte';
  import Button from '../ui/Button.svelte';
  import { dayOfTable, myResult } from './day';
  import Figures from './Figures.svelte';
  import { t } from './messages.yaml';
  import ShareButton from './ShareButton.svelte';

  let { table }: { table: Table } = $props();
  const resource = clubResource(
    () => table.club_id,
    () => dayOfTable(table.id),
  );
  /** After a merge, a second game of one day no longer counts. */
  const counts = $derived(!isNotFound(resource.error));
</script>

{#if counts}
  <WhenLoaded {resource}>
    {#snippet children(day)}
      {const mine = $derived(myResult(day))}
      {#if mine}
        <Figures {day} {mine} />
        <div>
          <ShareButton {day} {mine} />
          <Button kind="primary" href="/tables/{table.id}/daily">{t.compare}</Button>
        </div>
      {/if}
    {/snippet}
  </WhenLoaded>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    margin-top: var(--space-1);
  }
  div > :global(*) {
    flex: auto;
  }
</style>
