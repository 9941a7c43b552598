<!-- Offers a guest a recovery code or an account. Shows nothing once they have one, or have said "not now". -->
<script lang="ts">
  import { session } from '../api/session.svelte';
  import { readStored, writeStored } from '../device/storage';
  import { route } from '../router/router.svelte';
  import Button from '../ui/Button.svelte';
  import Icon from '../ui/Icon.svelte';
  import { t } from './messages.yaml';
  import RecoverySheet from './RecoverySheet.svelte';

  const KEY = 'safeSeatDeclined';
  const SNOOZE_MS = 7 * 24 * 3600 * 1000;

  let { insistent = false }: { insistent?: boolean } = $props();
  let declinedAt = $state(readStored(KEY, 0));
  let takingCode = $state(false);
  const unrecoverable = $derived(session.me?.is_guest && !session.me.has_recovery_code);

  function decline() {
    declinedAt = Date.now();
    writeStored(KEY, declinedAt);
  }
</script>

{#if unrecoverable && (insistent || Date.now() - declinedAt > SNOOZE_MS)}
  <section class="card stack" aria-label={t.safeTitle}>
    <div class="head">
      <Icon name="shield" size={24} />
      <h2>{t.safeTitle}</h2>
      {#if !insistent}<Button kind="quiet" icon="close" label={t.later} onclick={decline} />{/if}
    </div>
    <p class="muted">{t.safeText}</p>
    <div class="cluster">
      <Button small kind="primary" href="/signup?next={encodeURIComponent(route.path)}">
        {t.createAccount}
      </Button>
      <Button small onclick={() => (takingCode = true)}>{t.getCode}</Button>
    </div>
  </section>
{/if}
{#if takingCode}<RecoverySheet onclose={() => (takingCode = false)} />{/if}

<style>
  section {
    gap: var(--space-2);
    background: var(--warn-soft);
    color: var(--ink);
  }
  .head {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  .head > :global(button) {
    margin: -10px;
  }
  h2 {
    flex: 1;
  }
  .cluster > :global(*) {
    flex: 1 1 auto;
  }
</style>
