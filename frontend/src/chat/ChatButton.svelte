<script lang="ts">
  import Button from '../ui/Button.svelte';
  import { t } from './messages.yaml';

  let { unread, onclick }: { unread: number; onclick: () => void } = $props();
</script>

<span>
  <Button kind="quiet" icon="chat" label={unread ? t.titleUnread({ count: unread }) : t.title} {onclick} />
  {#if unread}<b aria-hidden="true">{unread}</b>{/if}
</span>

<style>
  span {
    position: relative;
    display: flex;
  }
  b {
    position: absolute;
    top: 1px;
    right: 0;
    min-width: 1.5em;
    padding-inline: 0.3em;
    border-radius: var(--radius-round);
    background: var(--accent);
    color: var(--on-accent);
    font-size: var(--text-xs);
    line-height: 1.5;
    text-align: center;
    pointer-events: none;
  }
</style>
