<!-- The form for standing orders: the moves that the server may make for me. -->
<script lang="ts">
  import { api, at, unwrap, type Schema, type Table } from '../../api/client';
  import { Saved } from '../../api/saved.svelte';
  import { isOrdered } from '../../api/seats';
  import WhenLoaded from '../../api/WhenLoaded.svelte';
  import Chips from '../../ui/Chips.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { t } from './messages.yaml';

  type Standing = Schema<'StandingOrders'>;

  let { table, seat, onclose }: { table: Table; seat: number; onclose: () => void } = $props();

  const id = $derived(table.id);
  const decision = $derived(table.decision);
  const ordered = $derived(isOrdered(table, seat));
  const standing = new Saved<Standing>(() =>
    unwrap(api.GET('/api/v1/tables/{id}/orders/', { params: { path: { id }, query: { seat } } })),
  );

  // An order can expire with its decision, or be changed on another device.
  $effect(() => {
    void [decision, ordered];
    void standing.refresh();
  });

  function setOrder(order: string, value: Standing['orders'][string]) {
    void standing.change(
      (before) => ({ ...before, orders: { ...before.orders, [order]: value } }),
      ({ orders }) =>
        unwrap(api.PUT('/api/v1/tables/{id}/orders/', { ...at(table.id), body: { seat, orders } })),
    );
  }
</script>

<Sheet title={t.orders} {onclose}>
  <p>{t.ordersText}</p>
  <WhenLoaded resource={standing}>
    {#snippet children({ offered, orders, answering })}
      <div class="card stack">
        {#each offered as { id: order, label, help, choices } (order)}
          {#if choices.length}
            <Chips
              {label}
              help={answering.includes(order) ? t.orderIsLive : help}
              {choices}
              bind:value={() => orders[order] ?? null, (value) => setOrder(order, value)}
            />
          {:else}
            <Switch {label} {help} bind:checked={() => orders[order] === true, (on) => setOrder(order, on)} />
          {/if}
        {/each}
      </div>
    {/snippet}
  </WhenLoaded>
</Sheet>
