<script lang="ts">
  import type { Schema } from '../../api/client';
  import Icon from '../../ui/Icon.svelte';
  import { percent } from '../percent';
  import Lesson from './Lesson.svelte';
  import LessonActions from './LessonActions.svelte';
  import { t } from './messages.yaml';
  import { chanceAt, framesTo, moveAt, partsOf, replayAt, sentencesAt, type GameReview } from './review';

  let { review, turn, number }: { review: GameReview; turn: Schema<'TurningPoint'>; number: number } =
    $props();

  const ICONS = { luck: 'dice', choice: 'bulb', resignation: 'flag' } as const;
  const gainer = $derived(partsOf(review.setting, turn.seat));
  const chance = (point: number) => percent(chanceAt(review, point, turn.seat));
  const view = $derived(framesTo(review, turn.point).at(-1)?.view);
</script>

<li class="card stack">
  <div class="head">
    <div class="picture" aria-hidden="true">
      <review.game.Thumbnail {view} you={review.setting.you} />
      <span>{number}</span>
    </div>
    <div class="words">
      <h3>{t.swing({ ...gainer, from: chance(turn.point - 1), to: chance(turn.point) })}</h3>
      <p class="cluster muted">
        <span class={['cause', turn.cause]}>
          <Icon name={ICONS[turn.cause]} size={16} />{t.causes[turn.cause]}
        </span>
        {t.step(moveAt(review, turn.point))}
      </p>
    </div>
  </div>
  <p>{turn.sentence ?? sentencesAt(review, turn.point).join(' ')}</p>
  {#if turn.lesson}<Lesson lesson={turn.lesson} game={review.game} setting={review.setting} />{/if}
  <LessonActions {review} lesson={turn.lesson} replay={replayAt(review, turn.point)} />
</li>

<style>
  h3 {
    font: 750 var(--text-m) / 1.25 var(--font-text);
  }
  .head {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }
  .picture {
    position: relative;
    flex: none;
    width: 60px;
    height: 60px;
  }
  .picture > :global(:first-child) {
    overflow: hidden;
    border-radius: var(--radius-m);
  }
  .picture > span {
    position: absolute;
    top: -8px;
    left: -8px;
    display: grid;
    place-items: center;
    width: 26px;
    height: 26px;
    border: 2px solid var(--surface);
    border-radius: 50%;
    background: var(--ink);
    color: var(--surface);
    font-size: 13px;
    font-weight: 800;
  }
  .words {
    display: grid;
    gap: 6px;
    overflow-wrap: anywhere;
  }
  .cause {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: 2px var(--space-2);
    border-radius: var(--radius-round);
    background: var(--good-soft);
    color: var(--good);
    font-weight: 700;
  }
  .luck {
    background: var(--warn-soft);
    color: var(--warn);
  }
</style>
