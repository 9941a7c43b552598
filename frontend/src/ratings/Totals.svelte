<script lang="ts">
  import type { Schema } from '../api/client';
  import GamePicture from '../games/GamePicture.svelte';
  import { gameName } from '../games/registry';
  import { t } from './messages.yaml';

  let { record }: { record: Schema<'GameRecord'> } = $props();

  const figures = $derived([
    [t.played, record.played],
    [t.wins, record.wins],
    [t.streak, record.streak],
    [t.bestStreak, record.best_streak],
  ]);
</script>

<section class="card stack">
  <header>
    <GamePicture game={record.game} size={44} />
    <div>
      <h2>{gameName(record.game)}</h2>
      {#if record.rating !== null}
        <p class="muted">
          <b>{t.rating({ points: record.rating })}</b> · {t.ratedGames({
            games: record.rated_games,
          })}
        </p>
      {:else if !record.played}
        <p class="muted">{t.notPlayed}</p>
      {/if}
    </div>
  </header>
  {#if record.played}
    <dl>
      {#each figures as [label, figure] (label)}
        <div>
          <dt>{label}</dt>
          <dd>{figure}</dd>
        </div>
      {/each}
    </dl>
  {/if}
</section>

<style>
  header {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(3.5rem, 1fr));
    gap: 6px;
  }
  dl div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
    padding-block: var(--space-2);
    border-radius: var(--radius-m);
    background: var(--sunken);
    text-align: center;
  }
  dd {
    font: 800 var(--text-xl) / 1.2 var(--font-text);
  }
  dt {
    color: var(--ink-soft);
    font-size: var(--text-xs);
    font-weight: 700;
  }
</style>
