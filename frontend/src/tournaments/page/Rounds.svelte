<!-- A night's tables: those of its current round, or of an earlier one. -->
<script lang="ts">
  import Chips from '../../ui/Chips.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Section from '../../ui/Section.svelte';
  import { t } from '../messages.yaml';
  import Seating from '../parts/Seating.svelte';
  import { fetchMatches } from '../requests';
  import { highlighted, shortRoundName, type Match, type Tournament } from '../tournament';

  let { tournament, matches }: { tournament: Tournament; matches: Match[] } = $props();
  const { id, round: current } = $derived(tournament);
  let round = $derived(current);
  const choices = $derived(
    Array.from({ length: current }, (_, index) => ({
      value: index + 1,
      label: shortRoundName(tournament, index + 1),
    })),
  );
</script>

<Section title={t.tables}>
  {#if current > 1}<Chips label={t.whichRound} hideLabel {choices} bind:value={round} />{/if}
  {#if round === current}
    <Seating {matches} mine={highlighted(tournament)} />
  {:else}
    {#await fetchMatches(id, { round })}
      <Loading />
    {:then earlier}
      <Seating matches={earlier} mine={highlighted(tournament)} />
    {:catch error}
      <Failure {error} />
    {/await}
  {/if}
</Section>
