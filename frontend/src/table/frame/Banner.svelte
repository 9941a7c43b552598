<!-- One thing to know about the table, and what to do about it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import type { IconName } from '../../ui/icons';
  import { t } from './messages.yaml';

  interface Props {
    icon: IconName;
    text: string;
    tone?: 'warn' | 'good';
    onclose?: () => void;
    children?: Snippet;
  }

  let { icon, text, tone = 'warn', onclose, children }: Props = $props();
</script>

<div class={['banner', tone, { closable: onclose }]} role="status">
  <span class="icon"><Icon name={icon} size={20} /></span>
  <div class="body">
    <p>{text}</p>
    {#if children}<span class="action">{@render children()}</span>{/if}
  </div>
  {#if onclose}<Button kind="quiet" icon="close" label={t.dismiss} onclick={onclose} />{/if}
</div>

<style>
  .banner {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: 6px var(--space-3);
    border-bottom: 1px solid var(--line);
    background: var(--warn-soft);
    font-size: var(--text-s);
    font-weight: 600;
    line-height: 1.2;
  }
  .good {
    background: var(--good-soft);
  }
  .closable {
    padding-right: 2px;
  }
  .icon {
    display: flex;
  }
  .body {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-2);
    min-width: 0;
  }
  p {
    flex: 1 1 7.5em;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .action {
    max-width: 100%;
    padding-bottom: 3px;
  }
  @media (max-width: 24em), (max-height: 30em) {
    .icon {
      display: none;
    }
  }
</style>
