<!-- A tournament on a TV. It is drawn on a grid of 96 by 54 rem, and the rem follows the screen's size. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { site } from '../../api/site.svelte';
  import { nameOf } from '../../tournaments/tournament';
  import Loading from '../../ui/Loading.svelte';
  import { pageState } from '../../ui/page-state.svelte';
  import type { Paired } from '../display.svelte';
  import Felt from '../Felt.svelte';
  import { lingering } from '../lingering.svelte';
  import { t } from '../messages.yaml';
  import { overviewOf } from '../overview.svelte';
  import Arrivals from './Arrivals.svelte';
  import Ceremony from './Ceremony.svelte';
  import Charts from './Charts.svelte';
  import Header from './Header.svelte';
  import Night from './Night.svelte';
  import Season from './Season.svelte';

  const RESULTS_MS = 5000;

  let { screen }: { screen: Paired } = $props();
  const latest = untrack(() => overviewOf(screen));
  const overview = $derived.by(lingering(() => latest.value, RESULTS_MS));
  const link = $derived(
    screen.invite_code && site.link(`/club/${screen.invite_code}/${screen.tournament_id}`),
  );
  /** A TV that is switched on in mid-round goes straight to the tables. */
  let firstRound: number | undefined;
  const isNewRound = (round: number) => round !== (firstRound ??= round);

  $effect(() => {
    const { style } = document.documentElement;
    style.fontSize = 'min(100vw / 96, 100vh / 54)';
    return () => (style.fontSize = '');
  });

  $effect(() => {
    if (!overview) return;
    pageState.title = nameOf(overview.tournament);
    firstRound ??= overview.tournament.round;
  });
</script>

{#if overview}
  {const { tournament, standings, matches } = $derived(overview)}
  <Felt>
    <div class="tv">
      <Header {tournament} club={screen.club_name} />
      {#if tournament.status === 'open'}
        <Arrivals {tournament} {standings} {link} />
      {:else if tournament.status === 'finished'}
        <Charts id={tournament.id}><Ceremony {tournament} {standings} /></Charts>
      {:else if tournament.status === 'cancelled'}
        <p>{t.cancelled}</p>
      {:else if tournament.format === 'season'}
        <Season {standings} {matches} />
      {:else}
        {#key tournament.round}
          <Night
            {tournament}
            {matches}
            standings={latest.value?.standings ?? standings}
            {link}
            isNew={untrack(() => isNewRound(tournament.round))}
          />
        {/key}
      {/if}
    </div>
  </Felt>
{:else}
  <Loading />
{/if}

<style>
  .tv {
    --panel: 1.2rem;
    --lift: 0 0.3rem 0.9rem #0005;
    display: grid;
    grid-template: 6.6rem minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
    padding: 0 2.4rem 2rem;
    line-height: 1.2;
  }
  p {
    place-self: center;
    font: 4rem var(--font-title);
  }
</style>
