<!-- What a player can do once the game is over. -->
<script lang="ts">
  import type { Table } from '../../api/client';
  import { tables } from '../../api/tables.svelte';
  import { navigate } from '../../shell/router.svelte';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { rematch } from '../requests';
  import { t } from './words';

  let { table, onboard }: { table: Table; onboard: () => void } = $props();
  const followUp = $derived(tables.get(table.rematch_id ?? ''));
  const offered = $derived(table.rematch_id !== null && !followUp);

  async function playAgain() {
    navigate(`/tables/${(await rematch(table)).id}`, { replace: true });
  }
</script>

<div role="status" class={{ 'sr-only': !offered }}>{offered ? t.rematchWaits : ''}</div>
<Button kind="primary" icon="refresh" wide onclick={playAgain}>
  {offered ? t.joinRematch : followUp && followUp.status !== 'cancelled' ? t.openRematch : t.rematch}
</Button>
<nav aria-label={t.afterwards}>
  <button onclick={onboard}><Icon name="eye" />{t.board}</button>
  <a href="/tables/{table.id}/replay"><Icon name="play" />{t.replay}</a>
  <a href="/tables/{table.id}/review"><Icon name="chart" />{t.review}</a>
  <a href="/tables/{table.id}/fair"><Icon name="shield" />{t.fair}</a>
</nav>

<style>
  [role='status'] {
    color: var(--good);
    font-weight: 750;
    text-align: center;
  }
  nav {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(3.75rem, 1fr));
    margin-inline: calc(-1 * var(--space-2));
  }
  nav > * {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 2px;
    min-height: var(--tap);
    padding: 6px 2px;
    border-radius: var(--radius-s);
    color: var(--accent);
    font-size: 0.8125rem;
    font-weight: 700;
    line-height: 1.15;
    text-align: center;
    text-decoration: none;
  }
  nav > :hover {
    background: var(--accent-soft);
  }
</style>
