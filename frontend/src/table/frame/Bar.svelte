<!-- Under the board: what just happened or was said, and what is worth a tap now. -->
<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import type { Table } from '../../api/client';
  import Bubble from '../talk/Bubble.svelte';
  import { Conversation } from '../talk/conversation.svelte';
  import { listeners } from '../talk/speakers';
  import TalkButton from '../talk/TalkButton.svelte';
  import TalkSheet from '../talk/TalkSheet.svelte';
  import LastLine from './LastLine.svelte';

  let {
    table,
    line,
    onhistory,
    children,
  }: { table: Table; line?: string; onhistory: () => void; children: Snippet } = $props();

  const conversation = untrack(() => new Conversation(table.id));
  const company = untrack(() => listeners(table).length > 0);
  let talking = $state(false);

  onMount(() => (company ? conversation.listen() : undefined));
</script>

<div class="line">
  <div class={['last', { under: conversation.fresh && !talking }]}>
    <LastLine text={line} onclick={onhistory} />
  </div>
  <Bubble {table} message={talking ? null : conversation.fresh} onclick={() => (talking = true)} />
</div>
{@render children()}
{#if company}<TalkButton unread={conversation.unread} onclick={() => (talking = true)} />{/if}
{#if talking}<TalkSheet {table} {conversation} onclose={() => (talking = false)} />{/if}

<style>
  .line {
    position: relative;
    flex: 1;
    align-self: stretch;
    min-width: 0;
  }
  .last {
    display: flex;
    height: 100%;
  }
  .under {
    visibility: hidden;
  }
</style>
