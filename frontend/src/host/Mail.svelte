<script lang="ts">
  import { api, type Schema } from '../api/client';
  import Form from '../api/Form.svelte';
  import { Resource } from '../api/resource';
  import { site } from '../api/site.svelte';
  import Button from '../ui/Button.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Note from '../ui/Note.svelte';
  import Row from '../ui/Row.svelte';
  import FixedBy from './FixedBy.svelte';
  import HostPage from './HostPage.svelte';
  import MailForm from './MailForm.svelte';
  import { t } from './messages.yaml';
  import { asHost } from './proof.svelte';
  import TestAddress from './TestAddress.svelte';

  const mail = new Resource(() => asHost(() => api.GET('/api/v1/host/mail/')));
  let editing = $state(false);
  let removing = $state(false);
  let typed = $state<string>();
  let sentTo = $state('');
  let refused = $state(false);
  const to = $derived(typed ?? mail.value?.my_address ?? '');

  async function save(body: Schema<'NewMailServer'>) {
    await mail.run(() => asHost(() => api.PUT('/api/v1/host/mail/', { body })));
    sentTo = typed = body.to;
    editing = refused = false;
    scrollTo(0, 0);
    site.refresh().catch(() => undefined);
  }

  async function test() {
    const body = { to };
    sentTo = '';
    try {
      await mail.run(() => asHost(() => api.POST('/api/v1/host/mail/test/', { body })));
      sentTo = body.to;
    } finally {
      refused = !sentTo;
    }
  }

  async function remove() {
    await mail.run(() => asHost(() => api.DELETE('/api/v1/host/mail/')));
    sentTo = '';
    site.refresh().catch(() => undefined);
  }
</script>

<HostPage title={t.mail.title} resource={mail}>
  {#snippet children(now)}
    {#if !now.server || editing}
      {#if !now.server}<p>{t.mail.why}</p>{/if}
      <MailForm {now} onsave={save} />
      {#if editing}<Button kind="quiet" onclick={() => (editing = false)}>{t.mail.keep}</Button>{/if}
    {:else}
      <div role="status" hidden={!sentTo}>
        {#if sentTo}<Note tone="good" icon="check">{t.mail.sent({ address: sentTo })}</Note>{/if}
      </div>
      <!-- After a refused test, the form has the newer cause. -->
      {#if now.fault && !refused}<Note tone="danger">{now.fault}</Note>{/if}
      <div class="card">
        <Row icon="mail" title={now.server.host} detail={now.server.sender} />
        {#if !now.fixed_by}
          <Row icon="edit" title={t.mail.change} onclick={() => (editing = true)} />
          <Row danger icon="trash" title={t.mail.remove} onclick={() => (removing = true)} />
        {/if}
      </div>
      <FixedBy variable={now.fixed_by} />
      <Form action={t.mail.test} onsubmit={test}>
        {#snippet children(errors)}
          <TestAddress error={errors.to} bind:value={() => to, (value) => (typed = value)} />
        {/snippet}
      </Form>
    {/if}
  {/snippet}
</HostPage>
{#if removing}
  <Confirm
    danger
    title={t.mail.remove}
    text={t.mail.removeText}
    action={t.mail.remove}
    onconfirm={remove}
    onclose={() => (removing = false)}
  />
{/if}
