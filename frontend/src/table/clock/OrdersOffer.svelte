<!-- Tells a player about standing orders, once for each game that has some worth leaving. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { api, at, unwrap, type Table } from '../../api/client';
  import { readStored, writeStored } from '../../device/storage';
  import Button from '../../ui/Button.svelte';
  import type { Offer } from '../../ui/offer';
  import { t } from './messages.yaml';

  let { table, onopen, banner }: { table: Table; onopen: () => void; banner: Snippet<[Offer]> } = $props();
  const key = $derived(`ordersOffered.${table.game}`);
  let due = $state(false);

  onMount(async () => {
    if (readStored(key, false)) return;
    const standing = await unwrap(api.GET('/api/v1/tables/{id}/orders/', at(table.id))).catch(() => null);
    due = Boolean(standing?.offered.length) && !Object.values(standing?.orders ?? {}).some(Boolean);
  });

  function answer(wanted: boolean) {
    writeStored(key, true);
    if (wanted) onopen();
    due = false;
  }
</script>

{#snippet action()}<Button small kind="primary" onclick={() => answer(true)}>
    {t.leaveOrders}
  </Button>{/snippet}

{#snippet details()}<p>{t.ordersOfferText}</p>{/snippet}

{#if due}
  {@render banner({ icon: 'edit', title: t.ordersOffer, action, details, decline: () => answer(false) })}
{/if}
