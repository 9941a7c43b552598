<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import { t } from '../messages.yaml';
  import type { Settings } from '../push';
  import type { SettingsStore } from './store.svelte';
  import TransportTest from './TransportTest.svelte';
  import WebhookSheet from './WebhookSheet.svelte';

  let { store, settings }: { store: SettingsStore; settings: Settings } = $props();
  const webhook = $derived(settings.webhook);
  let editing = $state(false);

  // The rest of the address is a secret.
  const hostOf = (url: string) => url.split(/[/?#]/)[2]?.split('@').at(-1);
</script>

<div class="card stack">
  <p>
    <b>{t.transports.webhook}</b>
    <span class="muted">
      {webhook ? `${t.formats[webhook.format]} · ${hostOf(webhook.url)}` : t.webhookHelp}
    </span>
  </p>
  {#if webhook}
    <TransportTest {store} way="webhook" status={webhook}>
      <Button small kind="quiet" onclick={() => (editing = true)}>{t.change}</Button>
    </TransportTest>
  {:else}
    <div class="cluster"><Button small icon="plus" onclick={() => (editing = true)}>{t.setUp}</Button></div>
  {/if}
</div>

{#if editing}<WebhookSheet {store} {webhook} onclose={() => (editing = false)} />{/if}

<style>
  p {
    display: grid;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
</style>
