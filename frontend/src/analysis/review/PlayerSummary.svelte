<!-- What luck and choices did for one seat. -->
<script lang="ts">
  import type { Player } from '../../games/game';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import Fold from '../../ui/Fold.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { percent } from '../percent';
  import { t } from './messages.yaml';
  import Mistakes from './Mistakes.svelte';
  import { colourOf, grade, labelOf, otherMistakes, puzzlesOf, type GameReview } from './review';

  let { review, player }: { review: GameReview; player: Player } = $props();

  /** A tally of fewer decisions says nothing about a player. */
  const FEWEST_TALLIED = 4;
  const you = $derived(player.seat === review.setting.you);
  const summary = $derived(review.analysis.seats[player.seat]);
  const won = $derived(Boolean(review.analysis.points.at(-1)?.chances[player.seat]));
  // The reader's own have a section of their own.
  const mistakes = $derived(you ? [] : otherMistakes(review, player.seat));
  const puzzles = $derived(puzzlesOf(review, player.seat));
</script>

{#snippet gauge(icon: 'dice' | 'bulb', gain: number, phrases: string[])}
  <p class="gauge">
    <Icon name={icon} size={20} />
    <b>{phrases[grade(gain)]}</b>
    <span class="track" aria-hidden="true">
      <span class={{ against: gain < 0 }} style:width="{Math.min(Math.abs(gain), 1) * 50}%"></span>
    </span>
  </p>
{/snippet}

{#if summary}
  <div class="card stack">
    <h3>
      <span style:background={colourOf(player.seat)}>
        <Avatar avatar={player.avatar} bot={player.bot} size={34} />
      </span>
      {labelOf(review, player)}
    </h3>
    {@render gauge('dice', summary.luck, t.luckWas)}
    {@render gauge(
      'bulb',
      summary.own_choice,
      t.choicesWere.map((phrase) => phrase({ you })),
    )}
    <p class="muted">
      {#if summary.head_start}
        {const even = $derived(1 / review.analysis.seats.length)}
        {t.headStart({ you, chance: percent(even + summary.head_start), even: percent(even) })}
      {/if}
      {#if won && grade(summary.choice - summary.own_choice) > 2}{t.helped}{/if}
      {#if summary.choices >= FEWEST_TALLIED && summary.good_choices}
        {t.found({ you, good: summary.good_choices, all: summary.choices })}
      {:else if summary.good_choices < summary.choices}
        {t.mistakesMade({ you, count: summary.choices - summary.good_choices })}
      {:else}
        {(summary.choices ? t.noMistake : t.noChoice)({ you })}
      {/if}
    </p>
    {#if puzzles}<Button small icon="bulb" href={puzzles}>{t.asPuzzles}</Button>{/if}
  </div>
  {#if mistakes.length}
    <Fold title={t.mistakesOf({ name: player.name })}><Mistakes {review} {mistakes} cards={false} /></Fold>
  {/if}
{/if}

<style>
  h3 {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }
  h3 span {
    display: grid;
    flex: none;
    padding: 3px;
    border-radius: 50%;
  }
  .gauge {
    display: grid;
    grid-template-columns: auto 1fr 28%;
    align-items: center;
    gap: var(--space-2);
    line-height: 1.2;
  }
  .track {
    position: relative;
    height: 10px;
    border-radius: var(--radius-round);
    background: var(--sunken);
  }
  .track span {
    position: absolute;
    inset-block: 0;
    left: 50%;
    border-radius: 0 5px 5px 0;
    background: var(--good);
  }
  .track .against {
    border-radius: 5px 0 0 5px;
    background: var(--accent);
    translate: -100%;
  }
  .track::after {
    content: '';
    position: absolute;
    inset: -3px calc(50% - 1px);
    background: var(--line-strong);
  }
</style>
