<script lang="ts">
  import { now } from '../../api/time.svelte';
  import { gameCard } from '../../games/registry';
  import { clockFace } from '../../i18n/format';
  import { t as tournaments } from '../../tournaments/messages.yaml';
  import { nameOf, roundName, secondsLeft, type Tournament } from '../../tournaments/tournament';
  import Icon from '../../ui/Icon.svelte';
  import { t } from '../messages.yaml';

  /** Under an hour, so that a whole round is counted in seconds. */
  const COUNTDOWN_SECONDS = 3599;

  let { tournament, club }: { tournament: Tournament; club: string } = $props();
  const { status, format, round, rounds, frozen } = $derived(tournament);
  const game = $derived(gameCard(tournament.game));
  const seconds = $derived(status === 'playing' ? secondsLeft(tournament, now()) : null);
</script>

<header>
  <div class="name">
    <img src={game?.picture} alt="" />
    <div>
      <h1>{nameOf(tournament)}</h1>
      <p><bdi>{club}</bdi> · {game?.name}</p>
    </div>
  </div>
  <div class="round">
    {#if status === 'playing' && format === 'night'}
      <h2 class={{ final: round > rounds }}>{roundName(tournament, round)}</h2>
      <div aria-hidden="true">
        {#each { length: rounds + Number(tournament.final) }, index (index)}
          <i class={{ begun: index < round, last: index === rounds }}></i>
        {/each}
      </div>
    {/if}
  </div>
  <div class="clock">
    {#if frozen}<span class="frozen" role="status"><Icon name="pause" />{t.frozen}</span>{/if}
    {#if tournament.playing_out}
      <span class="note" role="status">{tournaments.playingOut}</span>
    {:else if seconds !== null}
      <span class={{ ending: seconds < 60 && !frozen }} role="timer" aria-label={tournaments.roundClock}>
        <Icon name="clock" />{clockFace(seconds, COUNTDOWN_SECONDS)}
      </span>
    {/if}
  </div>
</header>

<style>
  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: center;
    gap: 2rem;
  }
  .name {
    display: flex;
    align-items: center;
    gap: 1.1rem;
  }
  .name div {
    min-width: 0;
  }
  img {
    width: 4.2rem;
    border-radius: 1rem;
    box-shadow: var(--lift);
  }
  h1 {
    font-size: 2.2rem;
  }
  p {
    overflow: hidden;
    color: var(--soft-on-felt);
    font-size: 1.35rem;
    font-weight: 650;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  h2 {
    font-size: 2.7rem;
    text-align: center;
  }
  .final {
    color: var(--gold);
  }
  .round div {
    display: flex;
    justify-content: center;
    gap: 0.4rem;
    margin-top: 0.3rem;
  }
  i {
    flex: 0 1 2.6rem;
    height: 0.45rem;
    border-radius: 1rem;
    background: #fff3;
  }
  .last {
    flex-basis: 1rem;
  }
  .begun {
    background: var(--gold);
  }
  .clock {
    display: flex;
    justify-content: end;
    gap: 0.8rem;
  }
  span {
    display: flex;
    align-items: center;
    gap: 0.35em;
    padding: 0.2em 0.6em 0.2em 0.4em;
    border-radius: var(--radius-round);
    background: #0003;
    font-size: 2.6rem;
    font-variant-numeric: tabular-nums;
    font-weight: 800;
    white-space: nowrap;
  }
  span :global(svg) {
    width: 0.95em;
    height: 0.95em;
    stroke-width: 2.6;
  }
  .note {
    padding: 0.5em 1em;
    font-size: 1.4rem;
    white-space: normal;
  }
  .frozen {
    background: #d8eefc;
    color: #12466b;
  }
  .ending {
    background: var(--danger);
  }
</style>
