<!-- A table before its game starts, or one that was cancelled. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { api, unwrap, type Table } from '../api/client';
  import { gameSpecs } from '../api/games.svelte';
  import { site } from '../api/site.svelte';
  import { tables } from '../api/tables.svelte';
  import { sound } from '../device/sound';
  import { gameCard, gameName } from '../games/registry';
  import { dateTime } from '../i18n/format';
  import NoticeOffer from '../notices/NoticeOffer.svelte';
  import LobbyClaims from '../rescue/LobbyClaims.svelte';
  import { navigate } from '../router/router.svelte';
  import Button from '../ui/Button.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Empty from '../ui/Empty.svelte';
  import Note from '../ui/Note.svelte';
  import Page from '../ui/Page.svelte';
  import Row from '../ui/Row.svelte';
  import Section from '../ui/Section.svelte';
  import ShareLink from '../ui/ShareLink.svelte';
  import { toast } from '../ui/toast.svelte';
  import { spaced } from './invite-code';
  import { planOf } from './length';
  import Length from './Length.svelte';
  import ClubOffer from './ClubOffer.svelte';
  import { t } from './messages.yaml';
  import Seats from './Seats.svelte';
  import TableSummary from './TableSummary.svelte';
  import { houseRulesOf } from './house-rules';

  const HOUR = 3600;

  let { table }: { table: Table } = $props();
  let replacing = $state(false);
  let quitting = $state(false);

  const params = $derived({ path: { id: table.id } });
  const game = $derived(gameName(table.game));
  const host = $derived(
    table.seats.find(({ kind, player_id }) => kind === 'human' && player_id === table.host)?.name,
  );
  const seated = $derived(table.seats.filter(({ kind }) => kind !== 'open').length);
  const free = $derived(table.seats.length - seated);
  /** A host who has invited a friend for every seat has no link to send. */
  const linkFirst = $derived(table.is_host && !table.club_id && free > table.invited.length);
  const lacking = $derived((gameSpecs.get(table.game)?.min_seats ?? 2) - seated);

  onMount(() => {
    gameCard(table.game)
      ?.load()
      .catch(() => undefined);
    return tables.follow(table.id, ({ seats, your_seats }, _, before) => {
      for (const { seat, kind, name } of seats) {
        if (kind !== 'human' || your_seats.includes(seat) || before?.seats[seat]?.kind !== 'open') continue;
        sound('message');
        if (seats.some((other) => other.kind === 'open')) toast(t.joined({ name: name ?? '' }));
      }
    });
  });

  async function start() {
    await tables.accept(await unwrap(api.POST('/api/v1/tables/{id}/start/', { params })));
  }

  async function replaceLink() {
    await tables.accept(await unwrap(api.POST('/api/v1/tables/{id}/invite-code/', { params })));
    toast(t.replaced);
  }

  async function quit() {
    const { id, is_host } = table;
    if (is_host) await unwrap(api.POST('/api/v1/tables/{id}/cancel/', { params }));
    else await unwrap(api.POST('/api/v1/tables/{id}/leave/', { params }));
    navigate('/', { replace: true });
    tables.drop(id);
  }
</script>

{#snippet footer()}
  {#if table.is_host && lacking <= 0}
    <Button kind={free ? 'secondary' : 'primary'} icon="play" onclick={start}>
      {free ? t.startWith({ count: seated }) : t.start}
    </Button>
  {:else}
    <p class="waiting" role="status">
      {free && (table.auto_start || lacking > 0) ? t.needMore({ count: free }) : t.waitingForHost}
    </p>
  {/if}
{/snippet}

{#if table.status === 'cancelled'}
  <Page title={game} back="/">
    <Empty title={t.cancelled} text={t.cancelledText} avatar="bear">
      <Button kind="primary" icon="plus" href="/new?game={table.game}" data-replace>{t.newGame}</Button>
    </Empty>
  </Page>
{:else}
  <Page title={table.is_host ? t.yourTable : host ? t.tableOf({ name: host }) : game} back="/" wide {footer}>
    <LobbyClaims {table} />
    <div class="columns">
      <TableSummary {table} />
      {#if !linkFirst}<div class="stack">
          <Seats {table} />{#if table.club_id}<ClubOffer {table} />{/if}
        </div>{/if}
      {#if free && table.invite_code}
        <div class="invite">
          <Section title={t.inviteTitle}>
            <div class="card">
              <ShareLink
                url={site.link(`/join/${table.invite_code}`)}
                qrLabel={t.qr}
                message={t.message({ game })}
              >
                <p class="code">
                  <span class="muted">{t.code}</span> <b>{spaced(table.invite_code)}</b>
                </p>
              </ShareLink>
            </div>
          </Section>
        </div>
      {/if}
      {#if linkFirst}<Seats {table} />{/if}
      <div class="stack">
        {#if !table.club_id}<ClubOffer {table} />{/if}
        {#if (table.turn_seconds ?? Infinity) >= HOUR && table.your_seats.length}<NoticeOffer />{/if}
        <Length plan={planOf(table)} />
        {#each houseRulesOf(table) as { name, help } (name)}<Note><b>{name}.</b> {help}</Note>{/each}
        <div class="card">
          <Row icon="book" title={t.whileWaiting} href="/rules/{table.game}?table={table.id}" />
          {#if table.is_host}
            <Row icon="refresh" title={t.replace} onclick={() => (replacing = true)} />
          {/if}
          <Row
            danger
            icon={table.is_host ? 'trash' : 'leave'}
            title={table.is_host ? t.cancel : t.leave}
            onclick={() => (quitting = true)}
          />
        </div>
        {#if table.expires_at}
          <p class="muted">
            {t.expires({ when: dateTime(table.expires_at, { day: 'numeric', month: 'long' }) })}
          </p>
        {/if}
      </div>
    </div>
  </Page>
  <Confirm
    bind:open={replacing}
    title={t.replace}
    text={t.replaceText}
    action={t.replace}
    onconfirm={replaceLink}
  />
  <Confirm
    bind:open={quitting}
    danger
    title={table.is_host ? t.cancel : t.leave}
    text={table.is_host ? t.cancelText : t.leaveText}
    action={table.is_host ? t.cancel : t.leave}
    keep={table.is_host ? t.keep : t.stay}
    onconfirm={quit}
  />
{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-5) 40px;
  }
  .code {
    text-align: center;
  }
  .code b {
    display: inline-block;
    font-size: var(--text-l);
    letter-spacing: 0.06em;
    overflow-wrap: anywhere;
  }
  .waiting {
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius-round);
    background: var(--warn-soft);
    font-weight: 700;
    text-align: center;
  }
  @media (min-width: 720px) {
    .columns:has(.invite) {
      grid-template: auto auto 1fr / repeat(2, minmax(0, 1fr));
    }
    .invite {
      grid-area: 1 / 2 / span 3;
    }
  }
</style>
