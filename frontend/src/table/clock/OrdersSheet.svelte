<!-- The form for standing orders: the moves that the server may make for me. -->
<script lang="ts">
  import { api, unwrap, type Schema, type Table } from '../../api/client';
  import Chips from '../../ui/Chips.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { toastError } from '../../ui/toast.svelte';
  import { at } from '../requests';
  import { t } from './messages.yaml';

  type Standing = Schema<'StandingOrders'>;

  let { table, seat, onclose }: { table: Table; seat: number; onclose: () => void } = $props();
  let standing = $state.raw<Standing | null>(null);
  let failure = $state.raw<unknown>(null);
  /** Each request replaces all the orders, so they go one after another. */
  let saving = Promise.resolve();

  const id = $derived(table.id);
  const decision = $derived(table.decision);

  async function load() {
    try {
      standing = await unwrap(
        api.GET('/api/v1/tables/{id}/orders/', { params: { path: { id }, query: { seat } } }),
      );
    } catch (error) {
      failure = error;
    }
  }

  // An order can expire with its decision, so they are fetched again.
  $effect(() => void (decision && load()));

  function setOrder(order: string, value: Standing['orders'][string]) {
    if (!standing) return;
    const before = standing;
    const orders = { ...before.orders, [order]: value };
    standing = { ...before, orders };
    saving = saving.then(async () => {
      await unwrap(api.PUT('/api/v1/tables/{id}/orders/', { ...at(table), body: { seat, orders } })).catch(
        (error) => {
          standing = before;
          toastError(error);
        },
      );
    });
  }
</script>

<Sheet title={t.orders} {onclose}>
  <p>{t.ordersText}</p>
  {#if standing}
    {const { offered, orders } = $derived(standing)}
    <div class="card stack">
      {#each offered as { id: order, label, help, choices } (order)}
        {#if choices.length}
          <Chips
            {label}
            {help}
            {choices}
            bind:value={() => orders[order] ?? null, (value) => setOrder(order, value)}
          />
        {:else}
          <Switch {label} {help} bind:checked={() => orders[order] === true, (on) => setOrder(order, on)} />
        {/if}
      {/each}
    </div>
  {:else if failure}
    <Failure error={failure} retry={load} />
  {:else}
    <Loading />
  {/if}
</Sheet>
