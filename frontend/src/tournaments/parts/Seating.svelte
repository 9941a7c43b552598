<!-- Who sits where in a round, and each finished table's points. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import { t } from '../messages.yaml';
  import { formatPoints, seatsAny, type Match } from '../tournament';
  import Face from './Face.svelte';
  import Place from './Place.svelte';

  interface Props {
    matches: Match[];
    /** The ids of the players whose tables are highlighted. */
    mine: string[];
  }

  let { matches, mine }: Props = $props();
</script>

<ul class="plain-list tables">
  {#each matches as match (`${match.round} ${match.number}`)}
    {const over = $derived(match.status === 'finished')}
    {const title = $derived(match.final ? t.final : t.table({ number: match.number }))}
    <li class={['card', { mine: seatsAny(match, mine) }]}>
      <div class="head">
        {#if match.table_id}<a href="/tables/{match.table_id}">{title}</a>{:else}<b>{title}</b>{/if}
        {#if over}
          <span class="over"><Icon name="check" size={18} /><span class="sr-only">{t.tableOver}</span></span>
        {:else}
          <Icon name="eye" size={18} />
        {/if}
      </div>
      <ul class="plain-list">
        {#each match.seats.toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0)) as seat (seat.player.id)}
          <li>
            <Face avatar={seat.player.avatar} size={1.6} />
            <bdi>{seat.player.name}</bdi>
            {#if seat.by_stand_in}<Icon name="bot" size={16} /><span class="sr-only">{t.byStandIn}</span>{/if}
            {#if seat.points !== null}
              <b>+{formatPoints(seat.points)}</b>
            {:else if seat.place !== null}
              <Place place={seat.place} />
            {/if}
          </li>
        {/each}
      </ul>
    </li>
  {/each}
</ul>

<style>
  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 10.5em), 1fr));
    gap: 0.6em;
  }
  .card {
    position: relative;
    padding: 0.6em 0.75em 0.75em;
  }
  .mine {
    border-color: var(--gold);
    box-shadow: 0 0 0 2px var(--gold);
  }
  .head,
  li li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.4em;
  }
  .head {
    color: var(--ink-soft);
  }
  .head > :first-child {
    color: var(--ink);
    font: 400 1.0625em / 1.5 var(--font-title);
    text-decoration: none;
  }
  a::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  .over {
    display: grid;
    color: var(--good);
  }
  li li {
    margin-top: 0.3em;
    font-size: 0.9375em;
  }
  bdi {
    flex: 1;
    min-width: 0;
    line-height: 1.15;
    text-align: left;
    overflow-wrap: anywhere;
  }
  li li b {
    font-size: 0.875em;
    font-variant-numeric: tabular-nums;
  }
</style>
