<script lang="ts">
  import { onMount } from 'svelte';

  import { inbox, onInboxChange } from '../notices/store.svelte';
  import Button from '../ui/Button.svelte';
  import { t } from './messages.yaml';

  const count = $derived(inbox.unread.length);

  onMount(() => {
    void inbox.load();
    return onInboxChange(() => void inbox.load());
  });
</script>

<span class="bell">
  <Button kind="quiet" icon="bell" href="/inbox" label={t.inbox({ count })} />
  {#if count}<b aria-hidden="true">{count > 9 ? '9+' : count}</b>{/if}
</span>

<style>
  .bell {
    position: relative;
    display: inline-flex;
  }
  b {
    position: absolute;
    inset: 0 0 auto auto;
    min-width: 1.6em;
    padding-inline: 0.35em;
    border-radius: var(--radius-round);
    background: var(--accent);
    box-shadow: 0 0 0 2px var(--ground);
    color: var(--on-accent);
    font-size: var(--text-xs);
    line-height: 1.6;
    text-align: center;
    pointer-events: none;
  }
</style>
