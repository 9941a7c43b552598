<script lang="ts">
  import { tables } from '../api/tables.svelte';
  import { gameCard, loadGame } from '../games/registry';
  import Button from '../ui/Button.svelte';
  import Failure from '../ui/Failure.svelte';
  import Loading from '../ui/Loading.svelte';
  import Page from '../ui/Page.svelte';
  import { Problem } from '../ui/toast.svelte';
  import NotFound from './NotFound.svelte';
  import { route } from './router.svelte';
  import { t } from './words';

  let { game }: { game: string } = $props();
  const card = $derived(gameCard(game));
  /** Opened from a table, the page marks that table's variants. */
  const table = $derived(tables.get(route.query('table') ?? ''));
  const onward = $derived(table ? `/tables/${table.id}` : `/new?game=${game}`);
</script>

{#if card}
  <Page title={t.rulesOf(card.name)} back={table ? onward : '/'}>
    {#await loadGame(game)}
      <Loading />
    {:then { Rules, Practice }}
      {#if Practice}
        <Button icon="bulb" href="/practice/{game}?next={encodeURIComponent(onward)}">{t.practise}</Button>
      {/if}
      <Rules options={table?.options} />
      {#if !table}<Button kind="primary" href={onward}>{t.playGame(card.name)}</Button>{/if}
    {:catch}
      <Failure error={new Problem(t.screenFailed)} retry={() => location.reload()} />
    {/await}
  </Page>
{:else}
  <NotFound />
{/if}
