<!-- How far a running tournament has come, and when it or its round ends. -->
<script lang="ts">
  import { durationParts, longTime } from '../../i18n/format';
  import { t } from '../messages.yaml';
  import RoundClock from '../parts/RoundClock.svelte';
  import { seasonSize } from '../plan';
  import { MOST_IN_CROSS_TABLE, type Overview } from '../requests';
  import { roundName } from '../tournament';

  let { tournament, standings, matches }: Overview = $props();
  const { format, ends_at, time_left } = $derived(tournament);
  const isPartial = $derived(format === 'season' && standings.length > MOST_IN_CROSS_TABLE);
  const games = $derived(isPartial ? seasonSize(standings.length).games : matches.length);
  const over = $derived(
    isPartial
      ? standings.reduce((sum, { played }) => sum + played, 0) / 2
      : matches.filter(({ status }) => status === 'finished').length,
  );
</script>

<div class="progress">
  <div class="line">
    <h2>{format === 'night' ? roundName(tournament, tournament.round) : t.gamesOver({ over, games })}</h2>
    {#if format === 'night'}<RoundClock {tournament} />{/if}
  </div>
  <div class="track"><div style:width="{(100 * over) / (games || 1)}%"></div></div>
  <p>
    {#if tournament.playing_out}
      {t.playingOut}
    {:else if format === 'night'}
      {t.tablesPlaying({ count: games - over })}
    {:else if ends_at}
      {t.endsBy({ when: longTime(ends_at) })}
    {:else if time_left !== null}
      {t.left(durationParts(time_left))}
    {/if}
  </p>
</div>

<style>
  .progress {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4) var(--space-4);
    border-radius: var(--radius-l);
    background: var(--felt);
    box-shadow: inset 0 -3px 0 #0003;
    color: var(--on-felt);
  }
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-2);
  }
  .track {
    height: 8px;
    border-radius: 4px;
    background: #0004;
  }
  .track div {
    height: 100%;
    border-radius: inherit;
    background: var(--gold);
    transition: width 400ms var(--ease);
  }
  p {
    font-size: var(--text-s);
  }
</style>
