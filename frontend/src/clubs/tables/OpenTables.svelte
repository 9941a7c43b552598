<script lang="ts">
  import { api, at, unwrap, unwrapAll } from '../../api/client';
  import { clubResource } from '../../api/clubs.svelte';
  import { tables } from '../../api/tables.svelte';
  import { gameName } from '../../games/registry';
  import { list } from '../../i18n/format';
  import OfferedHeadStarts from '../../lobby/OfferedHeadStarts.svelte';
  import TableSummary from '../../lobby/TableSummary.svelte';
  import { navigate } from '../../router/router.svelte';
  import Button from '../../ui/Button.svelte';
  import Row from '../../ui/Row.svelte';
  import Section from '../../ui/Section.svelte';
  import Faces from '../Faces.svelte';
  import { t } from '../messages.yaml';

  let { id }: { id: string } = $props();

  const open = clubResource(
    () => id,
    () => unwrapAll(api.GET('/api/v1/clubs/{id}/open-tables/', at(id))),
  );

  async function sit(table_id: string) {
    try {
      const params = { path: { id, table_id } };
      await tables.accept(
        await unwrap(api.POST('/api/v1/clubs/{id}/open-tables/{table_id}/join/', { params })),
      );
    } catch (error) {
      void open.refresh();
      throw error;
    }
    navigate(`/tables/${table_id}`);
  }
</script>

{#if open.value?.length}
  <Section title={t.tables.open} count={open.value.length}>
    {#each open.value as table (table.id)}
      {const names = $derived(list(table.seats.map(({ name }) => name)))}
      {const free = $derived(t.tables.freeSeats({ count: table.free_seats }))}
      <div class="card stack">
        <Row
          title={t.tables.by({
            name: table.host?.name ?? '',
            game: gameName(table.game),
          })}
          detail={table.seats.length > 1 ? `${names} · ${free}` : free}
        >
          <Faces faces={table.seats.slice(0, 3).map(({ avatar }) => avatar)} size={32} />
        </Row>
        <TableSummary {table} />
        <OfferedHeadStarts offer={table} />
        {#if table.mine}
          <Button small href="/tables/{table.id}">{t.tables.mine}</Button>
        {:else}
          <Button kind="primary" onclick={() => sit(table.id)}>{t.tables.sit}</Button>
        {/if}
      </div>
    {/each}
  </Section>
{/if}

<style>
  .card {
    gap: var(--space-2);
    padding-top: var(--space-1);
  }
</style>
