<!-- /tournaments/{id}/statistics -->
<script lang="ts">
  import { clubResource } from '../../api/clubs.svelte';
  import WhenLoaded from '../../api/WhenLoaded.svelte';
  import Chips from '../../ui/Chips.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Note from '../../ui/Note.svelte';
  import Page from '../../ui/Page.svelte';
  import ChartCard from './ChartCard.svelte';
  import { fetchStatistics, questionsOf, type NamedChart } from './charts';
  import { t } from './messages.yaml';

  let { id }: { id: string } = $props();

  const resource = clubResource(
    () => null,
    () => fetchStatistics(id),
  );
  let chooser = $state<NamedChart['by']>('players');
</script>

<Page title={t.title} back="/tournaments/{id}" wide>
  <WhenLoaded {resource}>
    {#snippet children(statistics)}
      {const questions = $derived(questionsOf(statistics))}
      {#if questions.length}
        <Note icon="dice">{t.counted({ count: statistics.games })} {t.wander}</Note>
        <div class="charts">
          {#each questions as charts (charts[0]?.id)}
            {const chart = $derived(charts.find(({ by }) => by === chooser) ?? charts[0])}
            {#if chart}
              <ChartCard {chart}>
                {#if charts.length > 1}
                  <Chips
                    label={t.whose}
                    hideLabel
                    choices={[
                      { value: 'players', label: t.choosers.players, icon: 'people' },
                      { value: 'stand_in', label: t.choosers.stand_in, icon: 'bot' },
                    ]}
                    bind:value={chooser}
                  />
                {/if}
              </ChartCard>
            {/if}
          {/each}
        </div>
      {:else}
        <Empty title={t.nothing} text={statistics.games ? t.noCharts : t.noGames} />
      {/if}
    {/snippet}
  </WhenLoaded>
</Page>

<style>
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 26rem), 1fr));
    gap: var(--space-4);
    font-size: clamp(1rem, 1.4vw, 1.4rem);
  }
</style>
