<!-- At one game, the share of real choices in which a best move was found, a bar for each month. -->
<script lang="ts">
  import { percent } from '../analysis/percent';
  import type { Schema } from '../api/client';
  import GamePicture from '../games/GamePicture.svelte';
  import { gameName } from '../games/registry';
  import { dateTime } from '../i18n/format';
  import { t } from './messages.yaml';

  let { progress }: { progress: Schema<'GameProgress'> } = $props();

  const months = $derived(progress.months.filter(({ choices }) => choices));
  const name = $derived(gameName(progress.game));
  const monthOf = (month: string, style: 'short' | 'long') =>
    dateTime(`${month}-15T12:00Z`, { month: style, year: 'numeric', timeZone: 'UTC' });
</script>

<div class="card stack">
  <header>
    <GamePicture game={progress.game} size={44} />
    <div>
      <h3>{name}</h3>
      <p class="muted">{months.length ? t.progress.measure : t.progress.noChoices}</p>
    </div>
  </header>
  {#if months.length}
    <ol class="plain-list">
      {#each months as { month, share, choices, good_choices: good } (month)}
        <li>
          <span class="sr-only">{t.progress.month({ month: monthOf(month, 'long'), good, choices })}</span>
          <span class="month" aria-hidden="true">{monthOf(month, 'short')}</span>
          <span class={['track', { few: share === null }]}>
            {#if share === null}{t.progress.tooFew}{:else}<span style:width="{share * 100}%"></span>{/if}
          </span>
          <span class="figures" aria-hidden="true">
            {#if share !== null}<b>{percent(share)}</b>{/if}
            <small>{t.progress.outOf({ good, choices })}</small>
          </span>
        </li>
      {/each}
    </ol>
    <p class={{ better: progress.trend === 'better' }}>{t.progress.trend[progress.trend ?? 'unknown']}</p>
  {/if}
</div>

<style>
  header {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }
  ol {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: var(--space-2);
  }
  li {
    position: relative;
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }
  .month {
    font-size: var(--text-s);
    font-weight: 700;
  }
  .track {
    height: 18px;
    overflow: hidden;
    border-radius: var(--radius-s);
    background: var(--sunken);
  }
  .track span {
    display: block;
    height: 100%;
    background: var(--good);
  }
  .few {
    height: auto;
    background: none;
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
  .figures {
    display: grid;
    line-height: 1.1;
    text-align: end;
  }
  small {
    color: var(--ink-soft);
    font-size: var(--text-xs);
  }
  .better {
    color: var(--good);
    font-weight: 700;
  }
</style>
