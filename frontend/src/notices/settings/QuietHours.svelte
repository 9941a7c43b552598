<script lang="ts">
  import { api, unwrap } from '../../api/client';
  import { session } from '../../api/session.svelte';
  import { deviceTimeZone } from '../../device/time-zone';
  import Button from '../../ui/Button.svelte';
  import Field from '../../ui/Field.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { t } from '../messages.yaml';
  import type { Settings } from '../push';
  import type { SettingsStore } from './store.svelte';

  let { store, settings }: { store: SettingsStore; settings: Settings } = $props();
  const here = deviceTimeZone();
  const city = (zone: string) => zone.replace(/.*\//, '').replaceAll('_', ' ');
  const wallTime = (timeZone: string) => new Date().toLocaleString('en', { timeZone, timeStyle: 'short' });

  // Through plain values, so that a refresh which changes nothing leaves a half-typed time alone.
  const savedStart = $derived(settings.quiet_hours?.start ?? '');
  const savedEnd = $derived(settings.quiet_hours?.end ?? '');
  let start = $derived(savedStart);
  let end = $derived(savedEnd);
  const elsewhere = $derived.by(() => {
    try {
      return wallTime(settings.time_zone) !== wallTime(here);
    } catch {
      return true; // A zone that this browser does not know.
    }
  });

  function toggle(on: boolean) {
    // A player who never gave a time zone has UTC.
    if (on && elsewhere && settings.time_zone === 'UTC') moveHere().catch(() => undefined);
    void store.switchQuietHours(on);
  }

  function save() {
    if (start && end && start !== end) void store.switchQuietHours(true, { start, end });
  }

  /** A field that is left empty was not saved. */
  function refill() {
    start ||= savedStart;
    end ||= savedEnd;
  }

  async function moveHere() {
    session.me = await unwrap(api.PATCH('/api/v1/me/', { body: { time_zone: here } }));
    await store.refresh();
  }
</script>

<div class="card stack">
  <Switch label={t.quiet} help={t.quietHelp} bind:checked={() => settings.quiet_hours !== null, toggle} />
  {#if settings.quiet_hours}
    <div class="times">
      <Field type="time" label={t.from} bind:value={start} onchange={save} onblur={refill} />
      <Field
        type="time"
        label={t.until}
        error={start === end ? t.sameTime : null}
        bind:value={end}
        onchange={save}
        onblur={refill}
      />
    </div>
    <p class="muted">{t.zone({ city: city(settings.time_zone) })}</p>
    {#if elsewhere}
      <div class="cluster">
        <Button small icon="globe" onclick={moveHere}>{t.useZone({ city: city(here) })}</Button>
      </div>
    {/if}
  {/if}
</div>

<style>
  .times {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(9rem, 100%), 1fr));
    align-items: start;
    gap: var(--space-3);
  }
</style>
