<script lang="ts">
  import { api, unwrapAll } from '../../api/client';
  import { dateTime } from '../../i18n/format';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Row from '../../ui/Row.svelte';
  import Section from '../../ui/Section.svelte';
  import { toast } from '../../ui/toast.svelte';
  import { allauth } from '../allauth';
  import { addPasskey, passkeysWork } from '../passkeys';
  import type { Passkey } from './credentials';
  import { t } from './messages.yaml';
  import type { Reauthentication } from './reauthentication.svelte';

  let {
    passkeys,
    reauthentication,
    onchange,
  }: { passkeys: Passkey[]; reauthentication: Reauthentication; onchange: () => unknown } = $props();
  let removing = $state.raw<Passkey>();
  const day = (seconds: number) => dateTime(seconds * 1000, { dateStyle: 'medium' });

  async function add() {
    const devices = await unwrapAll(api.GET('/api/v1/me/devices/'));
    const name = devices.find(({ current }) => current)?.label || t.passkeyName;
    if (await reauthentication.run(() => addPasskey(name))) toast(t.passkeyAdded);
    await onchange();
  }

  async function remove() {
    await reauthentication.run(() =>
      allauth('DELETE', 'account/authenticators/webauthn', { authenticators: [removing?.id] }),
    );
    await onchange();
  }
</script>

<Section title={t.passkeys}>
  <div class="card">
    {#each passkeys as passkey (passkey.id)}
      {const { name, created_at, last_used_at } = $derived(passkey)}
      <Row
        icon="key"
        title={name}
        detail={last_used_at
          ? t.passkeyUsed({ when: day(last_used_at) })
          : t.passkeyMade({ when: day(created_at) })}
      >
        <Button
          kind="quiet"
          icon="trash"
          label={t.remove({ what: name })}
          onclick={() => (removing = passkey)}
        />
      </Row>
    {/each}
    {#if passkeysWork()}
      <Row icon="plus" title={t.addPasskey} detail={t.passkeyWhy} onclick={add} />
    {:else}
      <p class="muted">{t.passkeysNeedHttps}</p>
    {/if}
  </div>
</Section>

{#if removing}
  <Confirm
    danger
    title={t.removeAsk({ what: removing.name })}
    text={t.removePasskeyText}
    action={t.removeAction}
    onconfirm={remove}
    onclose={() => (removing = undefined)}
  />
{/if}
