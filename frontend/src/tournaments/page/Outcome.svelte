<!-- A finished tournament: its champion, its podium, and the way to the next season. -->
<script lang="ts">
  import { session } from '../../api/session.svelte';
  import { dateTime } from '../../i18n/format';
  import { peopleParts } from '../../i18n/parts';
  import Button from '../../ui/Button.svelte';
  import { t } from '../messages.yaml';
  import Podium from '../parts/Podium.svelte';
  import { hasReachedFinal, type Standing, type Tournament } from '../tournament';

  let { tournament, standings }: { tournament: Tournament; standings: Standing[] } = $props();
  const { champions, finished_at, next_id } = $derived(tournament);
  const headline = $derived.by(() => {
    if (!champions.length) return t.noChampion;
    if (champions.length === 1 && champions[0]?.id === session.me?.id) return t.youWin[tournament.format];
    return t.wins[tournament.format](peopleParts(champions.map(({ name }) => name)));
  });
</script>

<div class="stack">
  <div class="stage">
    <h2>{headline}</h2>
    {#if finished_at}<p>{dateTime(finished_at, { dateStyle: 'long' })}</p>{/if}
    {#if champions.length}
      <Podium {standings} showPoints={!hasReachedFinal(tournament)} />
    {:else}
      <p>{t.noChampionText}</p>
    {/if}
  </div>
  {#if next_id}<Button kind="primary" icon="calendar" href="/tournaments/{next_id}">
      {t.nextSeason}
    </Button>{/if}
</div>

<style>
  .stage {
    padding: var(--space-4) var(--space-3) 0;
    overflow: hidden;
    border-radius: var(--radius-l);
    background:
      radial-gradient(circle at 50% 45%, transparent 15%, var(--felt) 70%),
      repeating-conic-gradient(at 50% 45%, #ffffff1c 0 10deg, transparent 10deg 20deg), var(--felt);
    border-bottom: var(--space-3) solid var(--felt);
    color: var(--on-felt);
    text-align: center;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: var(--text-xl);
  }
  p {
    margin-bottom: var(--space-4);
    font-size: var(--text-s);
  }
</style>
