<!-- Offers notifications to a player who has no transport turned on. Shows nothing otherwise. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { api, unwrap } from '../api/client';
  import { Snooze } from '../device/snooze.svelte';
  import Button from '../ui/Button.svelte';
  import Icon from '../ui/Icon.svelte';
  import type { Offer } from '../ui/offer';
  import { toast } from '../ui/toast.svelte';
  import { t } from './messages.yaml';
  import { askPermission, obstacle, turnOn, type Settings } from './push';

  const SNOOZE_DAYS = 14;
  /** Without `banner` it is a card. */
  let { banner }: { banner?: Snippet<[Offer]> } = $props();
  const id = $props.id();
  const snooze = new Snooze('noticeOfferDeclined', SNOOZE_DAYS);
  let blocker = $state(obstacle());
  let settings = $state.raw<Settings | null>(null);
  const reachable = $derived(
    settings?.push ||
      settings?.other_devices ||
      (settings?.mail?.active && settings.mail.problem !== 'refused') ||
      settings?.webhook?.active,
  );

  if (snooze.isOver)
    unwrap(api.GET('/api/v1/notices/settings/')).then(
      (answer) => (settings = answer),
      () => undefined,
    );

  async function accept() {
    if (!settings) return;
    const before = settings;
    await askPermission().finally(() => (blocker = obstacle()));
    settings = await turnOn(before);
    toast(t.turnedOn);
  }

  function decline() {
    snooze.start();
    settings = null;
  }
</script>

{#snippet details()}
  <p class="muted">
    {blocker === 'plainHttp' ? t.offerByApp : blocker ? t.obstacles[blocker] : t.offerHelp}
  </p>
{/snippet}

{#snippet action()}
  {#if blocker}
    <Button small kind="primary" href="/me/notices">{t.otherTransports}</Button>
  {:else}
    <Button small kind="primary" onclick={accept}>{t.tellMe}</Button>
  {/if}
{/snippet}

{#if settings && !reachable && banner}
  {@render banner({ icon: 'bell', title: t.offer, action, details, decline })}
{:else if settings && !reachable}
  <section class="card stack" aria-labelledby={id}>
    <div class="head">
      <span class="icon"><Icon name="bell" /></span>
      <h2 {id}>{t.offer}</h2>
    </div>
    {@render details()}
    <div class="cluster">
      {@render action()}
      <Button small kind="quiet" onclick={decline}>{t.notNow}</Button>
    </div>
  </section>
{/if}

<style>
  section {
    color: var(--ink);
  }
  .head {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }
  .icon {
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
    height: 40px;
    border-radius: 50%;
    background: var(--gold);
    color: var(--on-gold);
  }
</style>
