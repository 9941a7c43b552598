<!-- What a player can do once the game is over. -->
<script lang="ts">
  import type { Table } from '../../api/client';
  import { tables } from '../../api/tables.svelte';
  import { navigate } from '../../shell/router.svelte';
  import Button from '../../ui/Button.svelte';
  import { rematch } from '../requests';
  import LookBack from './LookBack.svelte';
  import { t } from './words';

  let { table, onboard }: { table: Table; onboard: () => void } = $props();
  const followUp = $derived(tables.get(table.rematch_id ?? ''));
  const offered = $derived(table.rematch_id !== null && !followUp);

  async function playAgain() {
    navigate(`/tables/${(await rematch(table)).id}`, { replace: true });
  }
</script>

<div role="status" class={{ 'sr-only': !offered }}>{offered ? t.rematchWaits : ''}</div>
<div class="again">
  <Button kind="primary" icon="refresh" wide onclick={playAgain}>
    {offered ? t.joinRematch : followUp && followUp.status !== 'cancelled' ? t.openRematch : t.rematch}
  </Button>
</div>
<LookBack base="/tables/{table.id}" {onboard} />

<style>
  [role='status'] {
    color: var(--good);
    font-weight: 750;
    text-align: center;
  }
  /* In reach even when six players fill a small phone. */
  .again {
    position: sticky;
    bottom: 0;
  }
</style>
