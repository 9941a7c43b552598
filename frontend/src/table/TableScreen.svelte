<!-- /tables/{id}: the lobby, then the game; or an onlooker's view of them. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Table } from '../api/client';
  import { isNotFound } from '../api/errors';
  import { socket } from '../api/socket.svelte';
  import { tables } from '../api/tables.svelte';
  import { loadGame } from '../games/registry';
  import Lobby from '../lobby/Lobby.svelte';
  import Empty from '../ui/Empty.svelte';
  import Page from '../ui/Page.svelte';
  import LoadingPage from './frame/LoadingPage.svelte';
  import { t } from './frame/messages.yaml';
  import WithGame from './frame/WithGame.svelte';
  import NoSeat from './NoSeat.svelte';
  import Playing from './Playing.svelte';
  import LookingOn from './watch/LookingOn.svelte';

  let { id }: { id: string } = $props();
  let failure = $state.raw<unknown>(null);
  let loaded = $state(false);
  let lookedOn = $state.raw<Table | null>(null);
  const table = $derived(tables.get(id));
  const gone = $derived(loaded || isNotFound(failure));

  async function load() {
    try {
      const copy = await tables.load(id);
      if (copy.onlooker) lookedOn = copy;
      loaded = true;
      // Preloads the game while the lobby fills.
      loadGame(copy.game).catch(() => undefined);
    } catch (error) {
      failure = error;
    }
  }

  onMount(() => void load());

  // The store keeps only followed tables up to date.
  $effect(() => (lookedOn ? undefined : untrack(() => tables.follow(id, () => (loaded = true)))));

  // An onlooker may be given a seat.
  $effect(() => {
    if (table) lookedOn = null;
  });

  // The screen opened with no network, and only a request tells an onlooker from a stranger.
  $effect(() => (failure && !gone ? socket.on('ready', load) : undefined));
</script>

{#if table?.set_aside}
  <Page title={t.table} back="/"><Empty title={t.damaged} text={t.damagedText} avatar="turtle" /></Page>
{:else if table?.status === 'lobby' || table?.status === 'cancelled'}
  <Lobby {table} />
{:else if table}
  <WithGame id={table.game}>
    {#snippet children(game)}<Playing first={table} {game} />{/snippet}
  </WithGame>
{:else if lookedOn}
  <LookingOn first={lookedOn} />
{:else if gone}
  <NoSeat {id} />
{:else}
  <LoadingPage title={t.table} {failure} retry={load} />
{/if}
