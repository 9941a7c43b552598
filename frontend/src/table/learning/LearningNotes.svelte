<!-- The table's variants, the practice for a newcomer, and another player's wish for hints. -->
<script lang="ts">
  import { mySeats, namesOf, otherPeople } from '../../api/seats';
  import { isScreen } from '../../device/screen';
  import { readStored, writeStored } from '../../device/storage';
  import { gameName } from '../../games/registry';
  import { peopleParts } from '../../i18n/parts';
  import Button from '../../ui/Button.svelte';
  import type { TableController } from '../controller.svelte';
  import Banner from '../frame/Banner.svelte';
  import { wantHints } from '../requests';
  import type { Guidance } from './guidance.svelte';
  import { t } from './messages.yaml';
  import VariantsNote from './VariantsNote.svelte';

  let { controller, guidance }: { controller: TableController; guidance: Guidance } = $props();
  let refusedAt = $state.raw(readStored<string[]>('hintsRefused', []));

  const table = $derived(controller.table);
  const yetToMove = $derived(controller.yetToMove);
  const askers = $derived(otherPeople(table).filter(({ wants_hints }) => wants_hints));
  const undecided = $derived(mySeats(table).some(({ wants_hints }) => !wants_hints));

  function refuse() {
    refusedAt = [...refusedAt, table.id].slice(-20);
    writeStored('hintsRefused', refusedAt);
  }
</script>

{#if yetToMove && !table.is_host && mySeats(table).length}<VariantsNote {table} />{/if}
{#if askers.length && undecided && !refusedAt.includes(table.id)}
  <Banner
    kind="hints"
    icon="bulb"
    tone="good"
    text={t.wantHints(peopleParts(namesOf(table, askers)))}
    onclose={refuse}
  >
    <Button small onclick={() => wantHints(table, true)}>{t.agree}</Button>
  </Banner>
{:else if controller.playback.game.Practice && guidance.offersPractice && yetToMove && !isScreen}
  <Banner
    kind="practice"
    icon="bulb"
    tone="good"
    text={t.newTo({ game: gameName(table.game) })}
    onclose={() => guidance.declinePractice()}
  >
    <Button small href="/practice/{table.game}?next=/tables/{table.id}">{t.practise}</Button>
  </Banner>
{/if}
