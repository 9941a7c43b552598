<!-- The podium: third, second, and after a pause the winner. The standings come last, or they would tell. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { peopleParts } from '../../i18n/parts';
  import Confetti from '../../table/ending/Confetti.svelte';
  import { t as tournaments } from '../../tournaments/messages.yaml';
  import Face from '../../tournaments/parts/Face.svelte';
  import {
    formatPoints,
    hasReachedFinal,
    podiumSteps,
    type Standing,
    type Tournament,
  } from '../../tournaments/tournament';
  import { t } from '../messages.yaml';
  import Leaders from './Leaders.svelte';

  /** When each place is called, from the first. */
  const CALLED_MS = [6000, 3000, 1000];
  const BURSTS_MS = [0, 900, 2000];
  const MOST_ON_A_STEP = 3;

  let { tournament, standings }: { tournament: Tournament; standings: Standing[] } = $props();
  const { champions, format } = $derived(tournament);
  const hadFinal = $derived(hasReachedFinal(tournament));
  let elapsed = $state(prefersReducedMotion.current ? Infinity : 0);
  const isCalled = (place: number, later = 0) => elapsed >= (CALLED_MS[place - 1] ?? 0) + later;
  const steps = $derived(champions.length ? podiumSteps(standings, !hadFinal) : []);
  const headline = $derived(
    champions.length > MOST_ON_A_STEP
      ? t.manyWin({ count: champions.length })
      : tournaments.wins[format](peopleParts(champions.map(({ name }) => name))),
  );

  $effect(() => {
    const times = [...CALLED_MS, ...BURSTS_MS.map((ms) => ms + Math.max(...CALLED_MS))];
    const timers = times.map((ms) => setTimeout(() => (elapsed = Math.max(elapsed, ms)), ms));
    return () => timers.forEach(clearTimeout);
  });
</script>

<div class={['ceremony', { crowned: isCalled(1) || !champions.length }]}>
  <div class="podium">
    <h2 aria-live="polite">
      {!champions.length ? tournaments.noChampion : isCalled(1) ? headline : t.andTheWinnerIs}
    </h2>
    {#if champions.length}<div class="rays"></div>{:else}<p>{tournaments.noChampionText}</p>{/if}
    <ul class="plain-list" aria-label={tournaments.podium}>
      {#each steps as { place, lines } (place)}
        <li class="place-{place}" style:--sharing={Math.min(lines.length, MOST_ON_A_STEP)}>
          {#if isCalled(place)}
            <div class="people">
              {#each lines.slice(0, MOST_ON_A_STEP) as { player } (player.id)}
                <span class="person">
                  {#if place === 1}
                    <svg viewBox="0 0 24 15" aria-hidden="true">
                      <path d="M3 14 1 3l6.5 5L12 1l4.5 7L23 3l-2 11z" />
                    </svg>
                  {/if}
                  <Face avatar={player.avatar} size={3.6} /><bdi>{player.name}</bdi>
                </span>
              {/each}
            </div>
          {/if}
          <div class="step">
            <b>{place}</b>
            {#if isCalled(place) && lines.length > MOST_ON_A_STEP}
              {tournaments.andMore({ count: lines.length - MOST_ON_A_STEP })}
            {:else if isCalled(place) && !hadFinal}
              {const count = $derived(lines[0]?.points ?? 0)}
              {tournaments.points({ count, points: formatPoints(count) })}
            {/if}
          </div>
        </li>
      {/each}
    </ul>
  </div>
  <div class="side">
    <Leaders {standings} rows={13} />
    {#if hadFinal}<small>{tournaments.howFinal}</small>{/if}
  </div>
</div>
{#each BURSTS_MS as ms (ms)}
  {#if champions.length && isCalled(1, ms)}<Confetti />{/if}
{/each}

<style>
  .ceremony {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 21rem;
    gap: 1.4rem;
  }
  .podium {
    position: relative;
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    translate: 11.2rem 0;
    isolation: isolate;
    text-align: center;
    transition: translate 1.2s 3s var(--ease);
  }
  .side {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    visibility: hidden;
    opacity: 0;
    transition: opacity 1s 3.6s;
  }
  .crowned .podium {
    translate: 0 0;
  }
  .crowned .side {
    visibility: visible;
    opacity: 1;
  }
  h2 {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    overflow: hidden;
    font-size: 3.8rem;
  }
  .crowned h2 {
    color: var(--gold);
    text-shadow: 0 0.2rem 0.8rem #0006;
  }
  p {
    margin: auto;
    font-size: 2rem;
  }
  small {
    padding: 0.6rem 0.4rem 0;
    color: var(--soft-on-felt);
    font-size: 1.15rem;
    font-weight: 650;
  }
  .rays {
    position: absolute;
    top: 43%;
    left: 50%;
    z-index: -1;
    width: 80rem;
    height: 80rem;
    margin: -40rem;
    background: repeating-conic-gradient(#f6bb4255 0 7deg, #0000 0 20deg);
    mask: radial-gradient(closest-side, #000 10%, #0000);
    scale: 0;
    transition: scale 1.4s var(--ease);
    animation: turn 90s linear infinite;
  }
  .crowned .rays {
    scale: 1;
  }
  ul {
    display: grid;
    grid-template: 'second first third' / 20rem 20rem 20rem;
    align-items: end;
    justify-content: center;
    gap: 0.6rem;
    margin-bottom: -2rem;
  }
  li {
    --metal: #e3a574;
    --height: 10rem;
    --type: 2.3rem;
    grid-area: third;
  }
  .place-1 {
    --metal: var(--gold);
    --height: 17rem;
    --type: 3rem;
    grid-area: first;
  }
  .place-2 {
    --metal: #cfd4da;
    --height: 13rem;
    grid-area: second;
  }
  .people {
    display: flex;
    justify-content: center;
    padding-bottom: 0.6rem;
    font-size: calc(var(--type) / (0.4 + 0.6 * var(--sharing)));
    animation: land 900ms cubic-bezier(0.3, 1.5, 0.5, 1);
  }
  .person {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    font-weight: 850;
    text-shadow: 0 0.1rem 0.5rem #0008;
  }
  .person :global(img) {
    margin-bottom: 0.25em;
    box-shadow:
      0 0 0 0.16em var(--metal),
      var(--lift);
  }
  svg {
    position: relative;
    width: 2em;
    margin-bottom: -0.25em;
    fill: var(--gold);
    stroke: #a8700f;
    stroke-linejoin: round;
    rotate: -8deg;
  }
  bdi {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .step {
    display: grid;
    align-content: start;
    height: var(--height);
    padding-top: 1.4rem;
    border-radius: 1rem 1rem 0 0;
    background: linear-gradient(#fff7 0.7rem, #fff0 0.7rem, #0002) var(--metal);
    box-shadow: var(--lift);
    color: var(--on-gold);
    font-size: 1.7rem;
    font-weight: 800;
  }
  b {
    font-size: 4.6rem;
    font-weight: 850;
    line-height: 1.05;
  }
  @keyframes land {
    from {
      translate: 0 -8rem;
      scale: 0.4;
      opacity: 0;
    }
  }
  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
</style>
