<script lang="ts">
  import { onMount } from 'svelte';
  import { api, at, unwrap, unwrapAll, type Schema } from '../../api/client';
  import { Resource } from '../../api/resource';
  import { socket } from '../../api/socket.svelte';
  import WhenLoaded from '../../api/WhenLoaded.svelte';
  import { dateTime } from '../../i18n/format';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Page from '../../ui/Page.svelte';
  import Row from '../../ui/Row.svelte';
  import Section from '../../ui/Section.svelte';
  import { toast } from '../../ui/toast.svelte';
  import LinkSheet from './LinkSheet.svelte';
  import { t } from './messages.yaml';
  import TokenSheet from './TokenSheet.svelte';

  type Device = Schema<'Device'>;

  const devices = new Resource(async () =>
    (await unwrapAll(api.GET('/api/v1/me/devices/'))).sort((a, b) => Number(b.current) - Number(a.current)),
  );
  let sheet = $state.raw<'link' | 'token' | 'all' | Device>();
  const named = ({ label, kind }: Device) => label || (kind === 'token' ? 'API' : t.browser);

  function onclose() {
    sheet = undefined;
    devices.refresh();
  }

  onMount(() =>
    socket.on('linked', () => {
      if (sheet !== 'link') return devices.refresh();
      onclose();
      toast(t.linked);
    }),
  );
</script>

{#snippet rows(all: Device[], kind: Device['kind'])}
  {#each all.filter((device) => device.kind === kind) as device (device.id)}
    <Row
      icon={kind === 'token' ? 'bot' : 'phone'}
      title={named(device)}
      detail={device.current ? t.thisOne : t.used({ day: dateTime(device.used_at, { dateStyle: 'medium' }) })}
    >
      {#if !device.current}
        <Button
          kind="quiet"
          icon="trash"
          label={t.revokeWhat({ label: named(device) })}
          onclick={() => (sheet = device)}
        />
      {/if}
    </Row>
  {/each}
{/snippet}

<Page title={t.title} back="/me">
  <div class="stack">
    <Button kind="primary" icon="qr" onclick={() => (sheet = 'link')}>{t.link}</Button>
    <Button kind="quiet" href="/link">{t.enterCode}</Button>
  </div>
  <WhenLoaded resource={devices}>
    {#snippet children(all)}
      <Section title={t.browsers}><div class="card">{@render rows(all, 'browser')}</div></Section>
      <Section title={t.tokens}>
        <div class="card">
          {@render rows(all, 'token')}
          <Row icon="plus" title={t.newToken} detail={t.tokenWhy} onclick={() => (sheet = 'token')} />
        </div>
      </Section>
      {#if all.length > 1}
        <div class="card">
          <Row danger icon="leave" title={t.revokeAll} onclick={() => (sheet = 'all')} />
        </div>
      {/if}
    {/snippet}
  </WhenLoaded>
</Page>

{#if sheet === 'link'}
  <LinkSheet {onclose} />
{:else if sheet === 'token'}
  <TokenSheet {onclose} />
{:else if sheet === 'all'}
  <Confirm
    danger
    title={t.revokeAll}
    text={t.revokeAllText}
    action={t.revoke}
    onconfirm={() => unwrap(api.DELETE('/api/v1/me/devices/'))}
    {onclose}
  />
{:else if sheet}
  {const { id, kind } = $derived(sheet)}
  <Confirm
    danger
    title={t.revokeAsk({ label: named(sheet) })}
    text={kind === 'token' ? t.revokeToken : t.revokeBrowser}
    action={t.revoke}
    onconfirm={() => unwrap(api.DELETE('/api/v1/me/devices/{id}/', at(id)))}
    {onclose}
  />
{/if}
