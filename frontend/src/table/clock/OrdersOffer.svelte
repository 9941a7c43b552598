<!-- Tells a player about standing orders, once for each game that has some worth leaving. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { api, unwrap, type Table } from '../../api/client';
  import { readStored, writeStored } from '../../device/storage';
  import Button from '../../ui/Button.svelte';
  import { at } from '../requests';
  import { t } from './messages.yaml';

  let { table, onopen }: { table: Table; onopen: () => void } = $props();
  const id = $props.id();
  const key = $derived(`ordersOffered.${table.game}`);
  let due = $state(false);

  onMount(async () => {
    if (readStored(key, false)) return;
    const standing = await unwrap(api.GET('/api/v1/tables/{id}/orders/', at(table))).catch(() => null);
    due = Boolean(standing?.offered.length) && !Object.values(standing?.orders ?? {}).some(Boolean);
  });

  function answer(wanted: boolean) {
    writeStored(key, true);
    if (wanted) onopen();
    due = false;
  }
</script>

{#if due}
  <section class="card stack" aria-labelledby={id}>
    <h2 {id}>{t.ordersOffer}</h2>
    <p class="muted">{t.ordersOfferText}</p>
    <div class="cluster">
      <Button small kind="primary" onclick={() => answer(true)}>{t.leaveOrders}</Button>
      <Button small kind="quiet" onclick={() => answer(false)}>{t.noThanks}</Button>
    </div>
  </section>
{/if}
