<!-- Right or wrong, with both moves' figures and the reason. -->
<script lang="ts">
  import RetryButton from '../analysis/RetryButton.svelte';
  import Lesson from '../analysis/review/Lesson.svelte';
  import type { Schema } from '../api/client';
  import { sameMove } from '../games/common/choice.svelte';
  import type { Game, Setting } from '../games/game';
  import { longDay } from '../i18n/format';
  import Sheet from '../ui/Sheet.svelte';
  import { t } from './messages.yaml';
  import NextButton from './NextButton.svelte';
  import { addressOf } from './whose';

  interface Props {
    verdict: Schema<'PuzzleVerdict'>;
    position: Schema<'PuzzlePosition'>;
    game: Game;
    setting: Setting;
    onclose: () => void;
  }

  let { verdict, position, game, setting, onclose }: Props = $props();

  const { right, lesson, answer } = $derived(verdict);
  const showsAnswer = $derived(sameMove(answer, (right ? lesson.other : lesson.played)?.move));
  const labels = $derived(
    right
      ? { played: t.verdict.inTheGame, other: showsAnswer ? t.verdict.yourAnswer : undefined }
      : { played: sameMove(answer, verdict.played_then) ? t.verdict.sameAgain : t.verdict.yourAnswer },
  );
</script>

<Sheet title={right ? t.verdict.right : t.verdict.wrong} {onclose}>
  {#if !showsAnswer}<p>{t.verdict.alsoRight({ move: game.nameMove(answer, setting) })}</p>{/if}
  <Lesson {lesson} {game} {setting} {labels} />
  {#if verdict.returns_at}<p class="muted">
      {t.verdict.comesBack({ day: longDay(verdict.returns_at) })}
    </p>{/if}
  {#snippet footer()}
    <div class="actions">
      <RetryButton id={position.puzzle.table_id} seq={position.seq} seat={position.you} back={addressOf()} />
      <NextButton puzzle={position.puzzle} />
    </div>
  {/snippet}
</Sheet>

<style>
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  .actions > :global(*) {
    flex: auto;
  }
</style>
