<!-- Another player's place. For someone who plays, the whole of it is the button that steals from them. -->
<script lang="ts">
  import { oneFrameLate } from '../../common/late.svelte';
  import { t as gameMessages } from '../messages.yaml';
  import Badge from './Badge.svelte';
  import { t } from './messages.yaml';
  import Mission from './Mission.svelte';
  import Pile from './Pile.svelte';
  import Portrait from './Portrait.svelte';
  import Row from './Row.svelte';
  import { describe, fullColours, type SeatProps } from './seat';

  interface Props extends SeatProps {
    /** Left out for an onlooker. */
    steal?: { allowed: boolean; selected: boolean; hinted: boolean; tap: () => void };
  }

  const { steal, ...seat }: Props = $props();
  const { player, view, options, lit, playing, aimedAt, winner } = $derived(seat);
  const description = $derived(describe({ player, view, options, winner }));
  const full = $derived(fullColours(view, options, player.seat));
  const id = $props.id();
  const allowed = $derived(steal?.allowed);
  const raised = oneFrameLate(() => allowed);
  const looks = $derived([
    'strip',
    { playing, aimedAt, winner, allowed: raised.current, hinted: steal?.hinted },
  ]);
</script>

{#snippet content()}
  <span class="portrait"><Portrait {player} {playing} {winner} /></span>
  <span class="who" aria-hidden="true">
    <bdi>{player.name}</bdi>
    <Mission {view} seat={player.seat} />
  </span>
  <span class="score">
    <Pile pile={view.piles[player.seat]} headStart={view.head_starts?.[player.seat]} target={view.target} />
  </span>
  <span class="cards">
    <Row row={view.rows[player.seat]} {lit} {full} />
  </span>
{/snippet}

<div class="box" data-seat={player.seat}>
  {#if steal}
    <button
      type="button"
      class={looks}
      data-move="steal"
      aria-disabled={!steal.allowed}
      aria-pressed={steal.selected}
      aria-describedby={id}
      onclick={steal.tap}
    >
      <span class="sr-only">{gameMessages.steal({ name: player.name })}</span>
      {@render content()}
      {#if steal.selected}<Badge text={t.tapAgain} />{:else if steal.hinted}<Badge
          text={t.hinted}
          hint
        />{/if}
    </button>
    <span class="sr-only" {id}>{description}</span>
  {:else}
    <div class={looks}>
      <span class="sr-only">{player.name}. {description}</span>
      {@render content()}
    </div>
  {/if}
</div>

<style>
  .box {
    position: relative;
    container-type: size;
  }
  .box:has([aria-pressed='true'], .hinted) {
    z-index: 1;
  }
  .strip {
    --flag-left: 26%;
    --flag-top: calc(100% - 0.5em);
    position: relative;
    display: grid;
    grid-template:
      'portrait who cards' minmax(0, 1fr)
      'portrait score cards' minmax(0, 1fr) / auto minmax(0, 1fr) 53%;
    align-items: center;
    column-gap: 0.3em;
    width: 100%;
    height: 100%;
    padding: 0.15em 0.25em 0.15em 0.35em;
    border-radius: 0.8em;
    background: color-mix(in srgb, var(--reef-panel) 88%, transparent);
    text-align: start;
    cursor: default;
    user-select: none;
  }
  .box:last-child .strip {
    --flag-top: calc(100% - 1.15em);
  }
  .allowed {
    background: var(--reef-panel);
    box-shadow: 0 0.16em 0 var(--reef-edge);
    cursor: pointer;
  }
  .playing,
  .winner,
  .hinted {
    background: var(--reef-panel);
    box-shadow: 0 0 0 0.16em var(--reef-gold);
  }
  @media (hover: hover) {
    .allowed:hover {
      box-shadow: 0 0 0 0.1em var(--reef-steal);
    }
  }
  .strip.aimedAt,
  .strip.aimedAt:hover {
    background: color-mix(in srgb, var(--reef-steal) 10%, var(--reef-panel));
    box-shadow: 0 0 0 0.19em var(--reef-steal);
  }
  /* Inheriting the cursor would restyle every card at each change of turn. */
  .portrait,
  .who,
  .score,
  .cards {
    cursor: default;
    pointer-events: none;
  }
  .portrait {
    grid-area: portrait;
  }
  .who {
    display: flex;
    grid-area: who;
    align-items: center;
    justify-content: space-between;
    gap: 0.25em;
    min-width: 0;
  }
  bdi {
    overflow: hidden;
    font-size: 0.9375em;
    font-weight: 600;
    line-height: 1.25;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .score {
    grid-area: score;
  }
  .cards {
    grid-area: cards;
    height: 100%;
  }
  @container (min-height: 3.4em) {
    .strip {
      --track: 1.15em;
      --portrait: 2em;
      padding-block: 0.3em;
    }
  }
  @container (max-width: 20.5em) {
    .strip {
      --portrait: 1.5em;
    }
  }
  @container (min-height: 4.6em) {
    .strip {
      --flag-left: 50%;
      --portrait: 1.7em;
      --track: 1.2em;
      grid-template:
        'portrait who score' auto
        'cards cards cards' minmax(0, 1fr) / auto minmax(0, 1fr) 47%;
      gap: 0.2em 0.45em;
      padding: 0.4em 0.5em 0.25em;
      border-radius: 1em;
    }
    bdi {
      font-size: 1.0625em;
    }
  }
  @container (max-width: 17.8em) and (min-height: 5.5em) {
    .strip {
      --portrait: 1.2em;
      --track: 0.9em;
      grid-template: 'portrait who' auto 'score score' auto 'cards cards' minmax(0, 1fr) / auto minmax(
          0,
          1fr
        );
      padding-inline: 0.3em;
    }
  }
</style>
