<!-- The reader's own place: their pile, their row, and under them the buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Choice } from '../../common/choice.svelte';
  import type { Colour, Move } from '../cards';
  import { t as gameMessages } from '../messages.yaml';
  import Badge from './Badge.svelte';
  import { t } from './messages.yaml';
  import Mission from './Mission.svelte';
  import Pile from './Pile.svelte';
  import Portrait from './Portrait.svelte';
  import Row from './Row.svelte';
  import { describe, fullColours, type SeatProps } from './seat';

  interface Props extends SeatProps {
    choice: Choice<Move>;
    /** The colour that is selected to be given, or is being sent. */
    giving: Colour | null;
    hint: Move | null;
    ontap: (move: Move) => void;
    children: Snippet;
  }

  const { choice, giving, hint, ontap, children, ...seat }: Props = $props();
  const { player, view, options, lit, playing, aimedAt, winner } = $derived(seat);
  const description = $derived(describe({ player, view, options, winner }));
  const full = $derived(fullColours(view, options, player.seat));
</script>

<!-- These buttons are always in the page, so that the focus is not lost when a card has been given. -->
{#snippet gift(colour: Colour)}
  {const move = $derived<Move>({ type: 'give', colour })}
  {const allowed = $derived(choice.allows(move))}
  <button
    type="button"
    class={['gift', { allowed, giving: giving === colour }]}
    data-move="give"
    tabindex={allowed ? 0 : -1}
    aria-hidden={!allowed}
    aria-disabled={!allowed}
    aria-pressed={choice.is(move)}
    onclick={() => ontap(move)}
  >
    <span class="sr-only">{gameMessages.give({ colour })}</span>
    {#if allowed && !giving && hint?.type === 'give' && hint.colour === colour}<Badge
        text={t.hinted}
        hint
      />{/if}
  </button>
{/snippet}

<div
  class={['mat', { playing, aimedAt, winner }]}
  data-seat={player.seat}
  role="group"
  aria-label={t.yourPlace}
>
  <p class="sr-only" id="mantis-my-cards">{description}</p>
  <div class="head" aria-hidden="true">
    <Portrait {player} {playing} {winner} />
    {#if view.secrets}
      <span class="mission"><Mission {view} seat={player.seat} label={t.mission} /></span>
    {:else}
      <b>{t.you}</b>
      <small>{t.pile}</small>
    {/if}
    <span class="score">
      <Pile
        pile={view.piles[player.seat]}
        headStart={view.head_starts?.[player.seat]}
        target={view.target}
        goal
      />
    </span>
  </div>
  <div class="cards">
    <Row row={view.rows[player.seat]} {lit} {full} over={options.steal_penalty ? gift : undefined} />
  </div>
  {@render children()}
</div>

<style>
  .mat {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: calc(0.25em * var(--tight, 1));
    padding: calc(0.35em * var(--tight, 1)) 0.4em 0.55em;
    border-radius: 1.1em;
    background: var(--reef-panel);
    box-shadow: 0 0.1em 0.6em #0002;
    user-select: none;
  }
  .playing,
  .winner {
    box-shadow: 0 0 0 0.16em var(--reef-gold);
  }
  .aimedAt {
    box-shadow: 0 0 0 0.19em var(--reef-score);
  }
  .head {
    --track: 1.35em;
    --portrait: 1.6em;
    display: flex;
    align-items: center;
    gap: 0.45em;
    padding-inline: 0.15em;
  }
  b {
    font-size: 1.0625em;
    font-weight: 600;
  }
  small {
    margin-left: 0.6em;
    color: var(--reef-ink-soft);
    font-size: 0.8125em;
  }
  .mission {
    display: flex;
    font-size: 1.25em;
  }
  .score {
    flex: 1;
    min-width: 0;
  }
  .cards {
    height: var(--my-row);
    /* Seven buttons of 44 px, even on a screen of 320. */
    justify-self: center;
    width: clamp(100%, 308px, 100% + 0.8em);
  }
  .gift {
    position: absolute;
    inset: 0;
    border-radius: 0.5em;
    pointer-events: none;
  }
  .allowed {
    border-bottom: 0.19em solid var(--reef-steal);
    pointer-events: auto;
  }
  .giving {
    box-shadow: 0 0 0 0.2em var(--reef-steal);
  }
  @container (max-width: 18.5em) {
    .head {
      flex-wrap: wrap;
    }
    .score {
      flex-basis: 100%;
    }
  }
</style>
