<!-- Two moves side by side: their exact odds, their estimated chances to win, and the reason. -->
<script lang="ts">
  import type { Schema } from '../../api/client';
  import type { Game, Setting } from '../../games/game';
  import Icon from '../../ui/Icon.svelte';
  import { percent } from '../percent';
  import { t } from './messages.yaml';
  import { partsOf } from './review';

  interface Props {
    lesson: Schema<'Lesson'>;
    game: Game;
    setting: Setting;
    /** In place of the labels of the move made and of the other. */
    labels?: { played?: string; other?: string };
  }

  let { lesson, game, setting, labels = {} }: Props = $props();

  const { played, other, grade, seat } = $derived(lesson);
  const isBest = $derived(grade === 'best');
  // Of two moves that are about as good, neither is called the best.
  const isLevel = $derived(isBest && !lesson.is_clear);
  const mover = $derived(partsOf(setting, seat));
  const nameOf = ({ move }: Schema<'Figures'>) => game.nameMove(move, setting);
</script>

{#snippet row(figures: Schema<'Figures'>, label: string, tone: 'good' | 'bad' | 'plain')}
  {const chance = $derived(percent(figures.chance))}
  <div class={['move', tone]}>
    <dt><span class="label">{label}</span> <b>{nameOf(figures)}</b></dt>
    {#if figures.odds}<dd>{figures.odds.text}</dd>{/if}
    <dd class="chance">
      <span class="track" aria-hidden="true"><span style:width="{figures.chance * 100}%"></span></span>
      {figures.exact ? t.lesson.exactChance({ chance }) : t.lesson.estimate({ chance })}
    </dd>
  </div>
{/snippet}

<div class="lesson">
  {#if other}
    {#if lesson.context}<p class="muted">{lesson.context.text}</p>{/if}
    <dl>
      {@render row(
        played,
        labels.played ?? t.lesson.played[isLevel ? 'fine' : grade](mover),
        grade === 'mistake' ? 'bad' : isBest && !isLevel ? 'good' : 'plain',
      )}
      {@render row(
        other,
        labels.other ?? t.lesson.other[isLevel ? 'level' : grade],
        grade === 'mistake' ? 'good' : 'plain',
      )}
    </dl>
  {/if}
  <p class="reason">
    <Icon name="bulb" size={20} />
    <span>
      {#if other && lesson.is_clear}<b>{t.lesson.why({ move: nameOf(isBest ? played : other) })}</b>{/if}
      {lesson.reason.text}
    </span>
  </p>
</div>

<style>
  .lesson,
  dl {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }
  .move {
    --tone: var(--ink-soft);
    display: grid;
    gap: 2px;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-m);
    background: var(--sunken);
  }
  .good {
    --tone: var(--good);
    background: var(--good-soft);
  }
  .bad {
    --tone: var(--warn);
    background: var(--warn-soft);
  }
  .label {
    display: block;
    color: var(--tone);
    font-size: var(--text-xs);
    font-weight: 800;
  }
  dd {
    font-size: var(--text-s);
  }
  .chance {
    display: grid;
    grid-template-columns: 22% 1fr;
    align-items: center;
    gap: var(--space-2);
    color: var(--ink-soft);
  }
  .track {
    height: 8px;
    overflow: hidden;
    border-radius: var(--radius-round);
    background: var(--surface);
  }
  .track span {
    display: block;
    height: 100%;
    background: var(--tone);
  }
  .reason {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-2);
  }
</style>
