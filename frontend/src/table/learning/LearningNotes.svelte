<!-- The practice for a newcomer, and another player's wish for hints. -->
<script lang="ts">
  import { gameCard } from '../../games/registry';
  import Button from '../../ui/Button.svelte';
  import { recall, remember } from '../../ui/storage';
  import Banner from '../frame/Banner.svelte';
  import { wantHints } from '../requests';
  import { mySeats, namesOf, otherPeople } from '../seating';
  import type { Visit } from '../visit.svelte';
  import type { Coaching } from './coaching.svelte';
  import { t } from './words';

  let { visit, coaching }: { visit: Visit; coaching: Coaching } = $props();
  let refusedAt = $state.raw(recall<string[]>('hintsRefused', []));

  const table = $derived(visit.table);
  const hasMoved = $derived(visit.log.entries.some(({ by, seat }) => by === 'player' && seat === table.you));
  const askers = $derived(otherPeople(table).filter(({ wants_hints }) => wants_hints));
  const undecided = $derived(mySeats(table).some(({ wants_hints }) => !wants_hints));

  function refuse() {
    refusedAt = [...refusedAt, table.id].slice(-20);
    remember('hintsRefused', refusedAt);
  }
</script>

{#if askers.length && undecided && !refusedAt.includes(table.id)}
  <Banner icon="bulb" tone="good" text={t.wantHints(namesOf(table, askers))} onclose={refuse}>
    <Button small onclick={() => wantHints(table, true)}>{t.agree}</Button>
  </Banner>
{:else if visit.stage.game.Practice && coaching.offersPractice && !hasMoved && visit.log.loaded}
  <Banner
    icon="bulb"
    tone="good"
    text={t.newTo(gameCard(table.game)?.name ?? '')}
    onclose={() => coaching.declinePractice()}
  >
    <Button small href="/practice/{table.game}?next=/tables/{table.id}">{t.practise}</Button>
  </Banner>
{/if}
