<!-- /tables/{id}/replay and /watch/{code}/replay. `?seq=` opens it at that entry. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { ApiError } from '../../api/client';
  import { UserFacingError } from '../../ui/toast.svelte';
  import LoadingPage from '../frame/LoadingPage.svelte';
  import WithGame from '../frame/WithGame.svelte';
  import { fromSeat, fromWatchLink, type Replay } from '../playback/source';
  import ClosedLink from '../watch/ClosedLink.svelte';
  import { t as watch } from '../watch/messages.yaml';
  import { t } from './messages.yaml';
  import Replaying from './Replaying.svelte';

  let { id = '', code }: { id?: string; code?: string } = $props();
  const source = untrack(() => (code ? fromWatchLink(code) : fromSeat(id)));
  let replay = $state.raw<Replay | null>(null);
  let failure = $state.raw<unknown>(null);

  async function load() {
    try {
      const found = await source.replay(null);
      if (found.frames.length) replay = found;
      else failure = new UserFacingError(watch.notStarted);
    } catch (error) {
      failure = error;
    }
  }

  onMount(() => void load());
</script>

{#if replay}
  {const loaded = $derived(replay)}
  <WithGame id={loaded.table.game}>
    {#snippet children(game)}
      <Replaying
        replay={loaded}
        {game}
        {source}
        base={code ? `/watch/${code}` : `/tables/${id}`}
        mine={!code}
      />
    {/snippet}
  </WithGame>
{:else if code && failure instanceof ApiError && failure.status === 404}
  <ClosedLink />
{:else}
  <LoadingPage title={t.replay} {failure} retry={load} />
{/if}
