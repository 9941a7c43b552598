<!-- Shows nothing where the app can't be installed, or already is. -->
<script lang="ts">
  import { Snooze } from '../device/snooze.svelte';
  import Button from '../ui/Button.svelte';
  import Note from '../ui/Note.svelte';
  import Row from '../ui/Row.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import { installMethod, promptInstall } from './install.svelte';
  import { t } from './messages.yaml';

  const SNOOZE_DAYS = 30;

  /** With `always`, it shows even after "Not now". */
  let { always = false }: { always?: boolean } = $props();
  const snooze = new Snooze('install-declined', SNOOZE_DAYS);
  let guiding = $state(false);
</script>

{#if installMethod() && (always || snooze.isOver)}
  <div class="card offer">
    <Row title={t.title} detail={t.why}>
      {#snippet lead()}<img src="/icon.svg" alt="" width="52" height="52" />{/snippet}
    </Row>
    <div class="cluster">
      {#if !always}<Button kind="quiet" small onclick={snooze.start}>{t.later}</Button>{/if}
      {#if installMethod() === 'prompt'}
        <Button small icon="download" onclick={promptInstall}>{t.install}</Button>
      {:else}
        <Button small onclick={() => (guiding = true)}>{t.how}</Button>
      {/if}
    </div>
  </div>
{/if}

<Sheet bind:open={guiding} title={t.title}>
  <p>{t.appleWhy}</p>
  <div class="card">
    <Row icon="share" title="1. {t.appleShare}" />
    <Row icon="plus" title="2. {t.appleAdd}" />
    <Row icon="phone" title="3. {t.appleOpen}" />
  </div>
  <Note icon="key">{t.appleSeat}</Note>
  <Button href="/me/devices">{t.linkCode}</Button>
</Sheet>

<style>
  .offer {
    max-width: 36rem;
    padding-top: var(--space-2);
  }
  .cluster {
    justify-content: flex-end;
  }
</style>
