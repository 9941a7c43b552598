<!-- One round on a tablet: who comes here, then their game. -->
<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { namesOf } from '../../api/seats';
  import { socket } from '../../api/socket.svelte';
  import { tables } from '../../api/tables.svelte';
  import { readStored, writeStored } from '../../device/storage';
  import { loadGame } from '../../games/registry';
  import { peopleParts } from '../../i18n/parts';
  import Countdown from '../../table/clock/Countdown.svelte';
  import WithGame from '../../table/frame/WithGame.svelte';
  import Playing from '../../table/Playing.svelte';
  import { t as tournaments } from '../../tournaments/messages.yaml';
  import { isInLastRound, roundName, type Match, type Tournament } from '../../tournaments/tournament';
  import Button from '../../ui/Button.svelte';
  import Controls from '../Controls.svelte';
  import Felt from '../Felt.svelte';
  import { t } from '../messages.yaml';
  import People from '../People.svelte';

  interface Props {
    id: string;
    tournament: Tournament;
    match: Match;
    unpair: () => Promise<void>;
    /** Where the last round's players go. */
    leavers: Snippet;
  }

  let { id, tournament, match, unpair, leavers }: Props = $props();
  /** It is stored, so that a reload or a freeze comes back to the game. */
  let begun = $state(untrack(() => readStored('begun', '') === id));
  let onlyLooks = $state(false);
  const table = $derived(tables.get(id));
  const isLast = $derived(isInLastRound(tournament));

  async function load() {
    const copy = await tables.load(id).catch(() => null);
    if (copy) onlyLooks = copy.onlooker;
  }

  function begin() {
    begun = true;
    writeStored('begun', id);
  }

  onMount(() => {
    load();
    loadGame(tournament.game).catch(() => undefined);
    const stops = [tables.follow(id, () => undefined), socket.on('ready', () => table ?? load())];
    return () => stops.forEach((stop) => stop());
  });
</script>

{#if table && !table.set_aside && (begun || table.status === 'finished')}
  <WithGame id={table.game}>
    {#snippet children(game)}
      <Playing first={table} {game}>
        {#snippet afterwards()}
          <p class="next" role="status">{isLast ? t.tablet.podiumSoon : t.tablet.nextSoon}</p>
        {/snippet}
      </Playing>
    {/snippet}
  </WithGame>
{:else}
  <Felt centred>
    <p class="round">{roundName(tournament, match.round)}</p>
    <h1>{tournaments.table({ number: match.number })}</h1>
    <People people={match.seats.map(({ player }, seat) => ({ ...player, id: `${seat}` }))} />
    {#if table && !table.set_aside}
      <div class="begin"><Button kind="primary" icon="play" onclick={begin}>{t.tablet.begin}</Button></div>
      {#if table.deadline}
        <p class="clock">
          <Countdown {table} />{t.tablet.clockRuns(peopleParts(namesOf(table, table.waiting_for)))}
        </p>
      {/if}
    {:else if onlyLooks}
      <p>{t.tablet.ownPhones}</p>
    {/if}
    {@render leavers()}
  </Felt>
  <Controls {unpair} always />
{/if}

<style>
  .round {
    color: var(--gold);
    font-size: 1.4em;
    font-weight: 800;
  }
  .begin :global(button) {
    min-height: 2.6em;
    padding-inline: 1.4em;
    border-radius: 0.7em;
    font-size: 1.3em;
  }
  .clock {
    display: flex;
    align-items: center;
    gap: 0.6em;
    font-weight: 700;
  }
  .next {
    padding-block: var(--space-2);
    color: var(--ink-soft);
    font-weight: 700;
    text-align: center;
    text-wrap: balance;
  }
</style>
