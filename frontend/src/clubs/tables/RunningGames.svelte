<script lang="ts">
  import { api, at, unwrap } from '../../api/client';
  import Button from '../../ui/Button.svelte';
  import Section from '../../ui/Section.svelte';
  import { growingList } from '../growing-list.svelte';
  import { t } from '../messages.yaml';
  import RunningGame from './RunningGame.svelte';

  const AT_FIRST = 3;

  let { id }: { id: string } = $props();

  const running = growingList(
    () => id,
    () => unwrap(api.GET('/api/v1/clubs/{id}/tables/', at(id))),
    AT_FIRST,
  );
</script>

{#if running.shown?.length}
  <Section title={t.tables.running}>
    <div class="card">
      {#each running.shown as table (table.id)}
        <RunningGame listed={table} />
      {/each}
    </div>
    {#if running.hasMore}<Button kind="quiet" icon="down" onclick={running.grow}>{t.feed.more}</Button>{/if}
  </Section>
{/if}

<style>
  .card {
    padding-block: var(--space-1);
  }
</style>
