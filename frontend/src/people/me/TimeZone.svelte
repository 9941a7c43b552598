<script lang="ts">
  import { deviceTimeZone } from '../../device/time-zone';
  import Button from '../../ui/Button.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { setInProfile } from '../profile';
  import { t } from './messages.yaml';

  interface Props {
    zone: string;
    /** With these, it sets another zone than mine. */
    help?: string;
    onchoose?: (zone: string) => unknown;
  }

  let { zone, help, onchoose = (time_zone) => setInProfile({ time_zone }) }: Props = $props();
  const id = $props.id();
  const here = deviceTimeZone();
  const zones = $derived([...new Set([zone, here, 'UTC', ...Intl.supportedValuesOf('timeZone')])].sort());
  const spelled = (name: string) => name.replaceAll('_', ' ');
</script>

<div class="zone">
  <label for={id}>{t.timeZone}</label>
  <div class="box">
    <select {id} bind:value={() => zone, onchoose} aria-describedby="{id}-help">
      {#each zones as name (name)}<option value={name}>{spelled(name)}</option>{/each}
    </select>
    <span><Icon name="down" size={18} /></span>
  </div>
  <p id="{id}-help" class="muted">{help ?? t.timeZoneHelp}</p>
  {#if zone !== here}
    <Button small icon="globe" onclick={() => onchoose(here)}>
      {t.useZone({ zone: spelled(here) })}
    </Button>
  {/if}
</div>

<style>
  .zone {
    display: grid;
    gap: 6px;
  }
  label {
    font-weight: 700;
  }
  .box {
    position: relative;
    min-width: 0;
  }
  select {
    width: 100%;
    min-height: 50px;
    padding: var(--space-2) 40px var(--space-2) 14px;
    border: 1.5px solid var(--line-strong);
    border-radius: var(--radius-m);
    background: var(--surface);
    text-overflow: ellipsis;
    appearance: none;
  }
  span {
    position: absolute;
    inset: 0 14px 0 auto;
    display: grid;
    align-items: center;
    pointer-events: none;
  }
</style>
