<!-- My turn at another table, when its time is short. It takes the place of the app's own banner for turns. -->
<script lang="ts">
  import { outbox } from '../../api/outbox.svelte';
  import { tables } from '../../api/tables.svelte';
  import { isDueSoon, secondsLeft } from '../../api/time-left';
  import { now } from '../../api/time.svelte';
  import { gameName } from '../../games/registry';
  import { clockFace } from '../../i18n/format';
  import Button from '../../ui/Button.svelte';
  import Banner from './Banner.svelte';
  import { t } from './messages.yaml';

  let { from }: { from: string } = $props();
  /** For each table, the decision whose banner was dismissed. */
  const dismissed = $state<Record<string, number>>({});
  const table = $derived(
    tables.waiting.find(
      (one) =>
        one.id !== from &&
        dismissed[one.id] !== one.decision &&
        !outbox.holds(one.id) &&
        isDueSoon(one, now()),
    ),
  );
</script>

{#if table}
  <Banner
    kind="turn"
    icon="clock"
    text={t.otherTurn({ game: gameName(table.game) })}
    onclose={() => (dismissed[table.id] = table.decision)}
  >
    <Button small kind="primary" href="/tables/{table.id}" data-replace>
      {t.goThere} <span aria-live="off">{clockFace(secondsLeft(table, now()) ?? 0)}</span>
    </Button>
  </Banner>
{/if}

<style>
  span {
    font-variant-numeric: tabular-nums;
  }
</style>
