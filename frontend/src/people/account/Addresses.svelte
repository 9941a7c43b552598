<script lang="ts">
  import Form from '../../api/Form.svelte';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Row from '../../ui/Row.svelte';
  import Section from '../../ui/Section.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { toast } from '../../ui/toast.svelte';
  import { allauth } from '../allauth';
  import EmailField from '../EmailField.svelte';
  import { t as common } from '../messages.yaml';
  import type { Address } from './credentials';
  import { t } from './messages.yaml';
  import type { Reauthentication } from './reauthentication.svelte';

  const ROUTE = 'account/email';

  let {
    addresses,
    reauthentication,
    onchange,
  }: { addresses: Address[]; reauthentication: Reauthentication; onchange: () => unknown } = $props();
  let adding = $state(false);
  let removing = $state('');
  let email = $state('');
  const addTitle = $derived(addresses.length ? t.changeEmail : t.addEmail);

  async function add() {
    if (!(await reauthentication.run(() => allauth('POST', ROUTE, { email })))) return;
    await onchange();
    adding = false;
    toast(t.linkSent({ address: email }));
    email = '';
  }

  async function resend(email: string) {
    await allauth('PUT', ROUTE, { email });
    toast(t.linkSent({ address: email }));
  }

  async function remove() {
    await reauthentication.run(() => allauth('DELETE', ROUTE, { email: removing }));
    await onchange();
  }
</script>

<Section title={common.email}>
  <div class="card">
    {#each addresses as { email, verified } (email)}
      <Row icon="mail" title={email} detail={verified ? t.confirmed : t.unconfirmed}>
        <Button
          kind="quiet"
          icon="trash"
          label={t.remove({ what: email })}
          onclick={() => (removing = email)}
        />
      </Row>
      {#if !verified}<Row icon="send" title={t.resend} onclick={() => resend(email)} />{/if}
    {/each}
    <Row
      icon={addresses.length ? 'edit' : 'plus'}
      title={addTitle}
      detail={addresses.length ? undefined : t.emailWhy}
      onclick={() => (adding = true)}
    />
  </div>
</Section>

<Sheet bind:open={adding} title={addTitle}>
  <Form action={t.sendLink} onsubmit={add}>
    {#snippet children(errors)}
      <EmailField error={errors.email} bind:value={email} />
    {/snippet}
  </Form>
</Sheet>
{#if removing}
  <Confirm
    danger
    title={t.removeAsk({ what: removing })}
    text={t.removeEmailText}
    action={t.removeAction}
    onconfirm={remove}
    onclose={() => (removing = '')}
  />
{/if}
