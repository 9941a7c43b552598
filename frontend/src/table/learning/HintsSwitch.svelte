<!-- My vote for hints, which need everyone's. -->
<script lang="ts">
  import type { Table } from '../../api/client';
  import { mySeats, namesOf, otherPeople } from '../../api/seats';
  import { peopleParts } from '../../i18n/parts';
  import Switch from '../../ui/Switch.svelte';
  import { toastError } from '../../ui/toast.svelte';
  import { wantHints } from '../requests';
  import { t } from './messages.yaml';

  let { table }: { table: Table } = $props();
  /** Shown at once, until the server has answered. */
  let asked = $state<boolean | null>(null);

  const agreed = $derived(mySeats(table).every(({ wants_hints }) => wants_hints));
  const undecided = $derived(otherPeople(table).filter(({ wants_hints }) => !wants_hints));
  const help = $derived(
    table.hints ? t.hintsOn : agreed ? t.hintsWait(peopleParts(namesOf(table, undecided))) : t.hintsHelp,
  );

  async function vote(on: boolean) {
    asked = on;
    await wantHints(table, on).catch(toastError);
    asked = null;
  }
</script>

<Switch label={t.hints} {help} bind:checked={() => asked ?? agreed, vote} />
