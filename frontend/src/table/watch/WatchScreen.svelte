<!-- /watch/{code}: the onlooker's view, live, for anyone who has the link. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Empty from '../../ui/Empty.svelte';
  import Page from '../../ui/Page.svelte';
  import LoadingPage from '../frame/LoadingPage.svelte';
  import { t as table } from '../frame/messages.yaml';
  import WithGame from '../frame/WithGame.svelte';
  import ClosedLink from './ClosedLink.svelte';
  import { t } from './messages.yaml';
  import { Watched } from './watched.svelte';
  import Watching from './Watching.svelte';

  let { code }: { code: string } = $props();
  const watched = untrack(() => new Watched(code));

  $effect(() => (watched.revoked ? undefined : untrack(() => watched.follow())));
</script>

{#if watched.revoked}
  <ClosedLink />
{:else if !watched.table}
  <LoadingPage title={t.watching} failure={watched.failure} retry={() => watched.load()} />
{:else if watched.table.view === null}
  <Page title={t.watching} back="/">
    {#if watched.table.set_aside}
      <Empty title={table.damaged} avatar="turtle" />
    {:else if watched.table.status === 'cancelled'}
      <Empty title={t.cancelled} avatar="bear" />
    {:else}
      <Empty title={t.notStarted} text={t.notStartedText} />
    {/if}
  </Page>
{:else}
  {const shown = $derived(watched.table)}
  <WithGame id={shown.game}>
    {#snippet children(game)}<Watching {code} {watched} table={shown} {game} />{/snippet}
  </WithGame>
{/if}
