<!-- My turn and its clock, above any screen or sheet that would hide them. A tap opens the table. -->
<script lang="ts">
  import { outbox } from '../../api/outbox.svelte';
  import { socket } from '../../api/socket.svelte';
  import { tables } from '../../api/tables.svelte';
  import { isUrgent, secondsLeft } from '../../api/time-left';
  import { now } from '../../api/time.svelte';
  import { gameName } from '../../games/registry';
  import { clockFace } from '../../i18n/format';
  import { match, route } from '../../router/router.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { toasts } from '../../ui/toast.svelte';
  import { t } from './messages.yaml';
  import { pressingTable } from './pressing';

  // With no network the turn may be over, and the banner that says so has this place.
  const waiting = $derived(socket.offline ? [] : tables.waiting.filter(({ id }) => !outbox.holds(id)));
  const atBoard = $derived(Boolean(tables.get(match('/tables/:id', route.path)?.id ?? '')?.view));
  // Home and a board show my turns themselves, unless a sheet covers them.
  const inView = $derived((atBoard || route.path === '/') && toasts.sheets.length === 0);
  const table = $derived(inView ? undefined : pressingTable(waiting, route.path, now()));
</script>

<div aria-live="polite" translate="no">
  {#if table}
    {const seconds = $derived(secondsLeft(table, now()))}
    <a id="turn" href="/tables/{table.id}" class={{ urgent: isUrgent(table, now()), elsewhere: !atBoard }}>
      <b>{t.yourTurn({ game: gameName(table.game) })}</b>
      {#if seconds !== null}
        <span class="clock" aria-live="off">
          <Icon name="clock" size={18} /><span class="sr-only">{t.timeLeft}</span>
          {clockFace(seconds)}
        </span>
      {/if}
      <Icon name="next" size={18} />
    </a>
  {/if}
</div>

<style>
  /* At a board it covers the heading, so that the board does not move. */
  :global(:root:has(#turn.elsewhere)) {
    --top-inset: calc(env(safe-area-inset-top) + var(--tap));
  }
  :global(:root:has(#turn) dialog) {
    max-height: calc(100dvh - 2 * var(--tap) - env(safe-area-inset-top));
  }
  :global(:root:has(#turn) dialog::backdrop) {
    border-top: calc(env(safe-area-inset-top) + 44px) solid transparent;
    background-clip: padding-box;
  }
  a {
    position: fixed;
    inset: 0 0 auto;
    z-index: 50;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    height: calc(env(safe-area-inset-top) + var(--tap));
    padding: env(safe-area-inset-top) var(--space-3) 0;
    outline-offset: -3px;
    background: var(--ink);
    color: var(--ground);
    font-size: 0.9375rem;
    font-weight: 750;
    text-decoration: none;
    white-space: nowrap;
  }
  .urgent {
    background: var(--danger);
  }
  b {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .clock {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    font-variant-numeric: tabular-nums;
  }
  a > :global(svg) {
    flex: none;
  }
</style>
