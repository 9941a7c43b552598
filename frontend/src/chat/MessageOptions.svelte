<!-- What to do about someone's message: mute, report or block. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Table } from '../api/client';
  import Button from '../ui/Button.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Field from '../ui/Field.svelte';
  import Note from '../ui/Note.svelte';
  import Row from '../ui/Row.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import { toast } from '../ui/toast.svelte';
  import type { Conversation, Message } from './conversation.svelte';
  import MessageBody from './MessageBody.svelte';
  import { t } from './messages.yaml';
  import { nameOf } from './participants';

  interface Props {
    table: Table;
    conversation: Conversation;
    message: Message;
    onclose: () => void;
  }

  let { table, conversation, message, onclose }: Props = $props();
  let step = $state<'choose' | 'report' | 'block'>('choose');
  let reason = $state('');
  const name = untrack(() => nameOf(table, message.sender));

  async function finish(request: Promise<void>, done: string) {
    await request;
    onclose();
    toast(done);
  }
</script>

{#if step === 'choose'}
  <Sheet title={t.about({ name })} {onclose}>
    <Note icon="chat"><MessageBody {message} /></Note>
    <div class="card">
      <Row
        icon="mute"
        title={t.mute({ name })}
        detail={t.muteHelp}
        onclick={() => finish(conversation.mute(message.sender), t.isMuted({ name }))}
      />
      <Row icon="flag" title={t.report} detail={t.reportHelp} onclick={() => (step = 'report')} />
      <Row danger icon="block" title={t.block({ name })} onclick={() => (step = 'block')} />
    </div>
  </Sheet>
{:else if step === 'report'}
  <Sheet title={t.report} {onclose}>
    <Note icon="chat"><MessageBody {message} /></Note>
    <Field label={t.reason} help={t.reportText({ name })} maxlength={280} bind:value={reason} />
    {#snippet footer()}
      <Button kind="primary" onclick={() => finish(conversation.report(message, reason), t.reported)}>
        {t.sendReport}
      </Button>
    {/snippet}
  </Sheet>
{:else}
  <Confirm
    danger
    title={t.block({ name })}
    text={t.blockText}
    action={t.block({ name })}
    onconfirm={() => finish(conversation.block(message.sender), t.blocked({ name }))}
    {onclose}
  />
{/if}
