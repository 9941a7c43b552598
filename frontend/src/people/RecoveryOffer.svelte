<!-- Offers a guest a recovery code or an account. Shows nothing once they have one, or have said "not now". -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { session } from '../api/session.svelte';
  import { Snooze } from '../device/snooze.svelte';
  import { route } from '../router/router.svelte';
  import Button from '../ui/Button.svelte';
  import Icon from '../ui/Icon.svelte';
  import type { Offer } from '../ui/offer';
  import { t } from './messages.yaml';
  import RecoverySheet from './RecoverySheet.svelte';

  const SNOOZE_DAYS = 7;

  /** Without `banner` it is a card, which can't be declined. */
  let { banner }: { banner?: Snippet<[Offer]> } = $props();
  const snooze = new Snooze('safeSeatDeclined', SNOOZE_DAYS);
  let takingCode = $state(false);
  const unrecoverable = $derived(session.me?.is_guest && !session.me.has_recovery_code);
</script>

{#snippet action()}
  <Button small kind="primary" href="/signup?next={encodeURIComponent(route.path)}">{t.createAccount}</Button>
{/snippet}

{#snippet getCode()}<Button small onclick={() => (takingCode = true)}>{t.getCode}</Button>{/snippet}

{#snippet details()}
  <p>{t.safeText}</p>
  {@render getCode()}
{/snippet}

{#if unrecoverable && !banner}
  <section class="card stack" aria-label={t.safeTitle}>
    <div class="head">
      <Icon name="shield" size={24} />
      <h2>{t.safeTitle}</h2>
    </div>
    <p class="muted">{t.safeText}</p>
    <div class="cluster">{@render action()}{@render getCode()}</div>
  </section>
{:else if unrecoverable && snooze.isOver}
  {@render banner?.({ icon: 'shield', title: t.safeTitle, action, details, decline: snooze.start })}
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
  h2 {
    flex: 1;
  }
  .cluster > :global(*) {
    flex: 1 1 auto;
  }
</style>
