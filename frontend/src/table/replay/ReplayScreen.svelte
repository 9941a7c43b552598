<!-- /tables/{id}/replay and /watch/{code}/replay. `?seq=` opens it after that entry, and `?play=` plays that entry. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { isNotFound } from '../../api/errors';
  import { followedTables } from '../../api/followed.svelte';
  import { tables } from '../../api/tables.svelte';
  import { UserFacingError } from '../../ui/toast.svelte';
  import LoadingPage from '../frame/LoadingPage.svelte';
  import WithGame from '../frame/WithGame.svelte';
  import { fromSeat, fromWatchLink } from '../playback/source';
  import ClosedLink from '../watch/ClosedLink.svelte';
  import { t as watch } from '../watch/messages.yaml';
  import NoLongerOpen from '../watch/NoLongerOpen.svelte';
  import { Watched } from '../watch/watched.svelte';
  import { FollowedReplay } from './followed.svelte';
  import { t } from './messages.yaml';
  import Replaying from './Replaying.svelte';

  let { id = '', code }: { id?: string; code?: string } = $props();
  const source = untrack(() => (code ? fromWatchLink(code) : fromSeat(id)));
  const watched = untrack(() => (code ? new Watched(code) : null));
  const followed = new FollowedReplay(source);
  let failure = $state.raw<unknown>(null);

  const replay = $derived(followed.replay?.frames.length ? followed.replay : null);
  const live = $derived(replay?.table.status === 'playing' && !watched?.revoked);
  const onlooker = $derived(replay?.table.onlooker ?? false);
  const store = $derived(onlooker ? followedTables : tables);
  const latest = $derived(watched ? watched.table : store.get(id));

  async function load() {
    try {
      await followed.load();
      if (!replay) failure = new UserFacingError(watch.notStarted);
    } catch (error) {
      failure = error;
    }
  }

  onMount(() => void load());

  $effect(() => {
    if (live || onlooker) return untrack(() => watched?.follow() ?? store.follow(id, () => undefined));
  });

  $effect(() => {
    if (live && latest) followed.catchUp(latest);
  });
</script>

{#if watched?.revoked || (code && isNotFound(failure))}
  <ClosedLink />
{:else if onlooker && followedTables.isRefused(id)}
  <NoLongerOpen />
{:else if replay}
  {const loaded = $derived(replay)}
  <WithGame id={loaded.table.game}>
    {#snippet children(game)}
      <Replaying
        replay={loaded}
        {game}
        {source}
        base={code ? `/watch/${code}` : `/tables/${id}`}
        {code}
        mine={!code && !onlooker}
      />
    {/snippet}
  </WithGame>
{:else}
  <LoadingPage title={t.replay} {failure} retry={load} />
{/if}
