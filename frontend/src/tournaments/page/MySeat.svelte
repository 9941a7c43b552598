<!-- Where I and my profiles sit in a night's round, or why we don't. -->
<script lang="ts">
  import { session } from '../../api/session.svelte';
  import { list } from '../../i18n/format';
  import { personParts } from '../../i18n/parts';
  import Button from '../../ui/Button.svelte';
  import Note from '../../ui/Note.svelte';
  import { t } from '../messages.yaml';
  import {
    hasReachedFinal,
    highlighted,
    isInLastRound,
    seatsAny,
    type Match,
    type Tournament,
  } from '../tournament';

  let { tournament, matches }: { tournament: Tournament; matches: Match[] } = $props();
  const me = $derived(session.me?.id ?? '');
  const told = $derived(tournament.entered.filter((id) => highlighted(tournament).includes(id)));
  const mine = $derived(matches.filter((match) => seatsAny(match, told)));
  const running = $derived(mine.filter(({ status }) => status === 'playing'));
  const isLast = $derived(isInLastRound(tournament));

  function describe({ seats, number, final }: Match): string {
    const people = seats.map(({ player }) => player);
    const sitter = people.find(({ id }) => id === me) ?? people.find(({ id }) => told.includes(id));
    const names = list(people.filter((one) => one !== sitter).map(({ name }) => name));
    const who = personParts(sitter?.id === me ? null : (sitter?.name ?? ''));
    return final ? t.inFinal({ ...who, names }) : t.sitsAt({ ...who, number, names });
  }
</script>

{#each running as match (match.number)}
  <div class="card stack">
    <b>{describe(match)}</b>
    <Button kind="primary" href="/tables/{match.table_id}">
      {match.final ? t.goToFinal : t.goToTable({ number: match.number })}
    </Button>
  </div>
{:else}
  {#if mine.length}
    <Note tone="good" icon="check">{isLast ? t.waitForPodium : t.waitForRound}</Note>
  {:else if told.length}
    <Note icon="eye">{hasReachedFinal(tournament) ? t.lookOnFinal : t.arrivedLate}</Note>
  {/if}
{/each}

<style>
  .card {
    border: 2px solid var(--gold);
  }
</style>
