<!-- What is left of a night's round, if it has a limit. -->
<script lang="ts">
  import { now } from '../../api/time.svelte';
  import { clockFace } from '../../i18n/format';
  import { t } from '../messages.yaml';
  import { secondsLeft, type Tournament } from '../tournament';

  let { tournament }: { tournament: Tournament } = $props();
  const seconds = $derived(secondsLeft(tournament, now()));
</script>

{#if seconds !== null}
  <span role="timer" aria-label={t.roundClock} class={{ ending: seconds < 60 && !tournament.frozen }}>
    {t.left({ time: clockFace(seconds), count: Math.floor(seconds) })}
  </span>
{/if}

<style>
  span {
    font-variant-numeric: tabular-nums;
    font-weight: 750;
    white-space: nowrap;
  }
  .ending {
    padding-inline: 0.5em;
    border-radius: var(--radius-round);
    background: var(--danger);
    color: var(--ground);
  }
</style>
