<!-- A tablet stands for one table: it calls this round's players, and is then passed round. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { updateIfDue } from '../../install/update';
  import { t as tournaments } from '../../tournaments/messages.yaml';
  import Podium from '../../tournaments/parts/Podium.svelte';
  import { hasReachedFinal, nameOf, roundName, type Match } from '../../tournaments/tournament';
  import Icon from '../../ui/Icon.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Controls from '../Controls.svelte';
  import type { Paired } from '../display.svelte';
  import Felt from '../Felt.svelte';
  import { lingering } from '../lingering.svelte';
  import { t } from '../messages.yaml';
  import { overviewOf } from '../overview.svelte';
  import Leavers from './Leavers.svelte';
  import Round from './Round.svelte';

  const RESULT_MS = 6000;

  interface Props {
    screen: Paired;
    /** The name of an organiser whose login can't be ended here. */
    loggedIn: string | null;
    unpair: () => Promise<void>;
  }

  let { screen, loggedIn, unpair }: Props = $props();
  const latest = untrack(() => overviewOf(screen));
  const overview = $derived.by(lingering(() => latest.value, RESULT_MS));
  const number = $derived(screen.table_number ?? 0);
  const match = $derived(overview?.matches.find((one) => one.number === number));
  const tableId = $derived(overview?.tournament.status === 'playing' ? match?.table_id : null);

  /** This tablet's table in each round that it has shown. */
  const hosted = $state<Record<number, Match>>({});

  $effect(() => {
    if (match) hosted[match.round] = match;
  });

  $effect(() => {
    void tableId;
    updateIfDue();
  });
</script>

{#snippet leavers()}
  {#if overview?.tournament.status === 'playing'}
    <Leavers before={hosted[overview.tournament.round - 1]} matches={overview.matches} />
  {/if}
{/snippet}

{#snippet message(text: string, detail = '')}
  <Felt centred>
    <p class="above">{screen.club_name}</p>
    <h1>{tournaments.table({ number })}</h1>
    <p class="text" role="status">{text}</p>
    {#if detail}<p>{detail}</p>{/if}
    {@render leavers()}
  </Felt>
  <Controls {unpair} always />
{/snippet}

{#if loggedIn}
  {@render message(t.tablet.loggedIn({ name: loggedIn }), t.tablet.loggedInText)}
{:else if !overview}
  <Loading />
{:else}
  {const { tournament, standings } = $derived(overview)}
  {#if tournament.frozen}
    <Felt centred>
      <span class="sign"><Icon name="pause" /></span>
      <h1>{t.frozen}</h1>
      <p class="text" role="status">{t.tablet.frozenText}</p>
      <p class="above">{tournaments.table({ number })} · {roundName(tournament, tournament.round)}</p>
    </Felt>
    <Controls {unpair} always />
  {:else if tournament.status === 'open'}
    {@render message(t.tablet.ready, t.tablet.readyText)}
  {:else if tournament.status === 'cancelled'}
    {@render message(t.cancelled)}
  {:else if tournament.status === 'finished'}
    <Felt centred>
      <p class="above">{nameOf(tournament)}</p>
      <h1>{t.tablet.over}</h1>
      {#if tournament.champions.length}
        <div class="podium"><Podium {standings} showPoints={!hasReachedFinal(tournament)} /></div>
      {/if}
    </Felt>
    <Controls {unpair} always />
  {:else if match && tableId}
    {#key tableId}<Round id={tableId} {tournament} {match} {unpair} {leavers} />{/key}
  {:else}
    {@render message(hasReachedFinal(tournament) ? t.tablet.finalElsewhere : t.tablet.noTable)}
  {/if}
{/if}

<style>
  .above {
    color: var(--soft-on-felt);
    font-size: 1.2em;
    font-weight: 700;
  }
  .text {
    max-width: 22em;
    font-size: 1.6em;
    font-weight: 750;
    text-wrap: balance;
  }
  .podium {
    width: min(100%, 26em);
    font-size: 1.15em;
  }
  .sign {
    padding: 1.2em;
    border-radius: 50%;
    background: #d8eefc;
    color: #12466b;
  }
  .sign :global(svg) {
    display: block;
    width: 5em;
    height: 5em;
    stroke-width: 3.5;
  }
</style>
