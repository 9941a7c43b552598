<!-- A past position on the real board. A move there is the answer, and changes no game. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Schema } from '../api/client';
  import { preferences } from '../device/preferences.svelte';
  import { EventQueue } from '../games/common/queue.svelte';
  import { t as seen } from '../games/common/seen.messages.yaml';
  import type { Game } from '../games/game';
  import { settingAt } from '../games/setting';
  import { longDay } from '../i18n/format';
  import Frame from '../table/frame/Frame.svelte';
  import SeenSheet from '../table/playback/SeenSheet.svelte';
  import Button from '../ui/Button.svelte';
  import { pageState } from '../ui/page-state.svelte';
  import { toastError } from '../ui/toast.svelte';
  import { t } from './messages.yaml';
  import NextButton from './NextButton.svelte';
  import { answerPuzzle } from './requests';
  import Variants from './Variants.svelte';
  import VerdictSheet from './VerdictSheet.svelte';
  import { addressOf } from './whose';

  let { position, game }: { position: Schema<'PuzzlePosition'>; game: Game } = $props();

  const queue = new EventQueue();
  const { puzzle, log } = $derived(position);
  const setting = $derived(settingAt(position.seats, position.options, position.you));
  let pending = $state.raw<unknown>(null);
  let verdict = $state.raw<Schema<'PuzzleVerdict'>>();
  let showsSeen = $state(false);
  let explaining = $state(false);

  onMount(() => (pageState.title = t.puzzle));

  async function answer(move: unknown) {
    pending = move;
    try {
      verdict = await answerPuzzle(puzzle.id, move);
      explaining = true;
    } catch (error) {
      toastError(error);
    }
    pending = null;
  }
</script>

<Frame back={{ href: addressOf(), label: t.back }} needsMove={!verdict}>
  {#snippet head()}
    <div class="heading">
      <h1 tabindex="-1">{verdict ? t.tryAnother : t.question}</h1>
      <p>{t.playedOn({ day: longDay(puzzle.played_at) })}</p>
    </div>
  {/snippet}

  <div class="box">
    <game.Board
      {...setting}
      view={position.view}
      {log}
      last={log.findLast(({ events }) => events.length) ?? null}
      decision={position.decision}
      waitingFor={position.waiting_for}
      legalMoves={pending ? [] : position.legal_moves}
      {pending}
      hint={verdict?.lesson.other?.move ?? null}
      ordered={false}
      result={null}
      tv={false}
      guided={false}
      confirm={preferences.confirm}
      {queue}
      onmove={answer}
      onseen={() => (showsSeen = true)}
    />
  </div>

  {#snippet bar()}
    <div class="actions">
      {#if verdict}
        <Button small icon="bulb" onclick={() => (explaining = true)}>{t.why}</Button>
        <NextButton {puzzle} />
      {:else}
        <Button small icon="eye" onclick={() => (showsSeen = true)}>{seen.title}</Button>
        <Variants {position} />
      {/if}
    </div>
  {/snippet}
</Frame>

{#if showsSeen}
  <SeenSheet
    playback={{ game, queue }}
    {setting}
    view={position.view}
    {log}
    onclose={() => (showsSeen = false)}
  />
{/if}
{#if verdict && explaining}
  <VerdictSheet {verdict} {position} {game} {setting} onclose={() => (explaining = false)} />
{/if}

<style>
  .heading {
    flex: 1;
    min-width: 0;
    line-height: 1.15;
  }
  h1 {
    font: 800 var(--text-m) / 1.15 var(--font-text);
  }
  .heading p {
    font-size: var(--text-xs);
  }
  .box {
    position: absolute;
    inset: 0;
    overflow: hidden;
    container-type: size;
    isolation: isolate;
  }
  .actions {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
  }
</style>
