<!-- After the podium: the charts of luck and theory, two at a time, at the pace of whoever explains them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Resource } from '../../api/resource';
  import ChartCard from '../../classroom/statistics/ChartCard.svelte';
  import { fetchStatistics, questionsOf } from '../../classroom/statistics/charts';
  import { t } from '../../classroom/statistics/messages.yaml';
  import Button from '../../ui/Button.svelte';

  const AT_ONCE = 2;

  /** `children` show until the charts are asked for. */
  let { id, children }: { id: string; children: Snippet } = $props();
  const statistics = new Resource(() => fetchStatistics(id));
  /** 0 is the podium. */
  let page = $state(0);

  const charts = $derived(
    statistics.value ? questionsOf(statistics.value).flatMap(([first]) => first ?? []) : [],
  );
  const pages = $derived(Math.ceil(charts.length / AT_ONCE));
  const turn = (by: number) => (page = (page + by + pages + 1) % (pages + 1));

  /** A presenter's remote sends these. */
  function onkeydown({ key }: KeyboardEvent) {
    if (key === 'ArrowRight' || key === 'PageDown') turn(1);
    if (key === 'ArrowLeft' || key === 'PageUp') turn(-1);
  }
</script>

<svelte:window {onkeydown} />

{#if page}
  <div class="charts">
    {#each charts.slice((page - 1) * AT_ONCE, page * AT_ONCE) as chart (chart.id)}<ChartCard {chart} />{/each}
    <p>{t.counted({ count: statistics.value?.games ?? 0 })} {t.wander}</p>
  </div>
{:else}
  {@render children()}
{/if}
{#if pages}
  <div class="turn">
    <Button icon={page < pages ? 'chart' : 'trophy'} onclick={() => turn(1)}>
      {page === 0 ? t.title : page < pages ? t.next : t.podium}
    </Button>
  </div>
{/if}

<style>
  .charts {
    --least-plot: 4em;
    display: grid;
    grid-template: minmax(0, 1fr) auto / 1fr 1fr;
    gap: 1.2rem;
    font-size: 1.5rem;
  }
  .charts > :global(section) {
    padding: 1.6rem;
    color: var(--ink);
  }
  .charts > :global(section:only-of-type) {
    grid-column: 1 / -1;
  }
  p {
    grid-column: 1 / -1;
    padding-inline: 8rem;
    font-weight: 650;
    text-align: center;
  }
  .turn {
    position: absolute;
    top: 2.4rem;
    right: 2.4rem;
  }
  .turn :global(button) {
    min-height: 3.4rem;
    font-size: 1.5rem;
  }
</style>
