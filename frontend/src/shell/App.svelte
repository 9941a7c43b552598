<script lang="ts">
  import { untrack } from 'svelte';
  import { session } from '../api/session.svelte';
  import { site } from '../api/site.svelte';
  import { tables } from '../api/tables.svelte';
  import { match, route } from '../router/router.svelte';
  import { loadComponent } from '../ui/load-component';
  import Loading from '../ui/Loading.svelte';
  import { guardAgainstSecondTaps } from '../ui/second-tap';
  import Toasts from '../ui/Toasts.svelte';
  import Welcome from '../welcome/Welcome.svelte';
  import BringGames from './BringGames.svelte';
  import { syncDocument } from './document.svelte';
  import KeptGuestsIfAny from './KeptGuestsIfAny.svelte';
  import OfflineBanner from './OfflineBanner.svelte';
  import { routeFor } from './routes';
  import Screen from './Screen.svelte';
  import { startSession } from './start.svelte';

  const found = $derived(routeFor(route.path));
  let known = $state(session.me !== null);
  let arriving = $state(false);

  syncDocument();
  $effect(guardAgainstSecondTaps);
  startSession().finally(() => (known = true));

  const loadTurnBanner = () => loadComponent(import('./turn/TurnBanner.svelte'));
  const loadAddressHelp = () =>
    loadComponent(import('./screens').then(({ screens }) => screens.AddressHelp()));

  $effect.pre(() => {
    void route.path;
    return () => {
      arriving = true;
      scrollTo(0, 0);
    };
  });
</script>

<OfflineBanner />
{#if tables.listed}
  {#await loadTurnBanner().catch(() => null) then TurnBanner}<TurnBanner />{/await}
{/if}
{#if session.me && site.mayMove}
  {#await loadAddressHelp().catch(() => null) then AddressHelp}<AddressHelp />{/await}
{:else if known && !session.me && (!found.open || /^\/(join|club|friend)\b/.test(route.path))}
  <BringGames />
{/if}
<!-- Most visitors of the landing page with no stored session are new, so it doesn't wait for the server. -->
{#if !known && route.path !== '/'}
  <Loading />
{:else if !session.me && !found.open}
  <Welcome><KeptGuestsIfAny /></Welcome>
{:else}
  {#key route.path}
    <Screen load={found.load} parameters={untrack(() => match(found.path, route.path)) ?? {}} {arriving} />
  {/key}
{/if}
<Toasts />
