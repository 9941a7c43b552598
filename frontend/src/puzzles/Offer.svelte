<!-- The puzzles that are ready, or why there is none. -->
<script lang="ts">
  import type { Schema } from '../api/client';
  import GamePicture from '../games/GamePicture.svelte';
  import { gameName } from '../games/registry';
  import { dateTime, longDay } from '../i18n/format';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import Loading from '../ui/Loading.svelte';
  import Row from '../ui/Row.svelte';
  import { t } from './messages.yaml';
  import { addressOf } from './whose';

  let { puzzles, looking, hasPlayed }: { puzzles: Schema<'Puzzles'>; looking: boolean; hasPlayed: boolean } =
    $props();

  const firstOfEachGame = $derived(
    puzzles.next.filter(
      (one, index, all) => all.findIndex(({ table_id: id }) => id === one.table_id) === index,
    ),
  );
  const [first] = $derived(puzzles.next);
  const tally = $derived(
    [
      puzzles.solved && t.solved({ count: puzzles.solved }),
      puzzles.next_return &&
        t.resting({
          count: puzzles.resting,
          when: dateTime(puzzles.next_return, { weekday: 'long', hour: 'numeric', minute: '2-digit' }),
        }),
    ]
      .filter(Boolean)
      .join(' '),
  );
</script>

{#if first}
  <section class="stack">
    <h2>{t.ready({ count: puzzles.ready })}</h2>
    <p class="muted">{t.readyText} {tally}</p>
    <div class="card">
      {#each firstOfEachGame as puzzle (puzzle.id)}
        <Row
          title={gameName(puzzle.game)}
          detail={(puzzle.misses ? t.backAgain : t.playedOn)({ day: longDay(puzzle.played_at) })}
          href={addressOf(puzzle.id)}
        >
          {#snippet lead()}<GamePicture game={puzzle.game} size={40} />{/snippet}
        </Row>
      {/each}
    </div>
    <Button kind="primary" icon="bulb" href={addressOf(first.id)}>{t.start}</Button>
  </section>
{:else if looking}
  <Empty title={t.looking} text={t.lookingText}><Loading /></Empty>
{:else}
  <Empty
    title={tally ? t.allDone : t.none}
    text={tally || (hasPlayed ? t.noMistakes : t.noGames)}
    avatar="turtle"
  >
    <Button href="/new">{t.newGame}</Button>
  </Empty>
{/if}
