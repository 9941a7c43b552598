<script lang="ts">
  import { untrack } from 'svelte';
  import { session } from '../api/session.svelte';
  import Loading from '../ui/Loading.svelte';
  import Toasts from '../ui/Toasts.svelte';
  import { dressDocument } from './document.svelte';
  import OfflineBanner from './OfflineBanner.svelte';
  import { match, route } from './router.svelte';
  import { notFound, routes } from './routes';
  import Screen from './Screen.svelte';
  import { startSession } from './start.svelte';
  import Welcome from './welcome/Welcome.svelte';

  const found = $derived(routes.find(({ path }) => match(path, route.path)) ?? notFound);
  let known = $state(session.me !== null);
  let arriving = $state(false);

  dressDocument();
  startSession().finally(() => (known = true));
  // A screen's code need not wait for the server to say who is playing.
  untrack(() => found.load().catch(() => undefined));

  $effect.pre(() => {
    void route.path;
    return () => {
      arriving = true;
      scrollTo(0, 0);
    };
  });
</script>

<OfflineBanner />
<!-- Most who reach the landing page with no name kept are new, so it doesn't wait for the server. -->
{#if !known && route.path !== '/'}
  <Loading />
{:else if !session.me && !found.open}
  <Welcome />
{:else}
  {#key route.path}
    <Screen load={found.load} parameters={untrack(() => match(found.path, route.path)) ?? {}} {arriving} />
  {/key}
{/if}
<Toasts />
