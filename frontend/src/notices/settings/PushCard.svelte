<script lang="ts">
  import Note from '../../ui/Note.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { toastError } from '../../ui/toast.svelte';
  import { t } from '../messages.yaml';
  import { obstacle, turnOff, turnOn, type Settings } from '../push';
  import type { SettingsStore } from './store.svelte';
  import TransportTest from './TransportTest.svelte';

  let { store, settings }: { store: SettingsStore; settings: Settings } = $props();
  let blocker = $state(obstacle());
  let on = $derived(!blocker && settings.push !== null);

  async function toggle(wanted: boolean) {
    const change = wanted ? turnOn(settings.push_key) : turnOff();
    await store
      .run(() => change)
      .catch((error) => {
        on = !wanted;
        blocker = obstacle();
        if (!blocker) toastError(error);
      });
  }
</script>

<svelte:document onvisibilitychange={() => (blocker = obstacle())} />

<div class="card stack">
  <Switch
    label={t.transports.push}
    help={settings.other_devices ? t.otherDevices({ count: settings.other_devices }) : t.pushHelp}
    disabled={blocker !== null}
    bind:checked={on}
    onchange={toggle}
  />
  {#if blocker}
    <Note>{t.obstacles[blocker]}</Note>
  {:else if settings.push}
    <TransportTest {store} way="push" status={settings.push} />
  {/if}
</div>
