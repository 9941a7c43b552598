<!-- Places and points. Each name is a button. -->
<script lang="ts">
  import { t } from '../messages.yaml';
  import { formatPoints, type Standing } from '../tournament';
  import Face from './Face.svelte';
  import Place from './Place.svelte';

  interface Props {
    standings: Standing[];
    /** The ids of the players to highlight. */
    mine: string[];
    onchoose: (standing: Standing) => void;
  }

  let { standings, mine, onchoose }: Props = $props();
</script>

{#snippet person({ player, has_left }: Standing)}
  <Face avatar={player.avatar} />
  <span class="name">
    <bdi>{player.name}</bdi>
    {#if has_left}<small>{t.hasLeft}</small>{/if}
  </span>
{/snippet}

<table aria-label={t.standings}>
  <thead>
    <tr>
      <th scope="col"><span class="sr-only">{t.columns.place}</span></th>
      <th scope="col"><span class="sr-only">{t.columns.player}</span></th>
      <th scope="col" class="record">{t.columns.wins}</th>
      <th scope="col">{t.columns.points}</th>
    </tr>
  </thead>
  <tbody>
    {#each standings as line (line.player.id)}
      <tr class={{ mine: mine.includes(line.player.id) }}>
        <td><Place place={line.place} earned={line.points > 0} /></td>
        <th scope="row">
          {#if !line.former}
            <button class="person" onclick={() => onchoose(line)}>{@render person(line)}</button>
          {:else}
            <span class="person">{@render person(line)}</span>
          {/if}
        </th>
        <td class="record">{t.winsOf({ wins: line.wins, played: line.played })}</td>
        <td class="points">{formatPoints(line.points)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 0 min(0.35em, 1.5vw);
    text-align: end;
  }
  thead th {
    color: var(--ink-soft);
    font-size: 0.75em;
    font-weight: 650;
  }
  tbody tr + tr {
    border-top: 1px solid var(--line);
  }
  tbody th {
    width: 100%;
  }
  .mine > * {
    background: var(--warn-soft);
  }
  .mine > :first-child {
    border-radius: 0.6em 0 0 0.6em;
  }
  .mine > :last-child {
    border-radius: 0 0.6em 0.6em 0;
  }
  .person {
    display: flex;
    align-items: center;
    gap: 0.5em;
    width: 100%;
    min-height: 2.75em;
    font-weight: 700;
    text-align: start;
  }
  .name {
    display: grid;
    justify-items: start;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  small,
  td.record {
    color: var(--ink-soft);
    font-size: 0.8125em;
    font-weight: 500;
    white-space: nowrap;
  }
  .points {
    font-size: 1.125em;
    font-weight: 800;
    white-space: nowrap;
  }
  @container (max-width: 17.5em) {
    .person > :global(:first-child) {
      display: none;
    }
  }
  @container (max-width: 14em) {
    .record {
      display: none;
    }
  }
</style>
