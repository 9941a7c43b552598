<!-- The screen of an invitation link: the host, the game, and a button to sit down. -->
<script lang="ts">
  import { api, unwrap } from '../api/client';
  import { ApiError, isNotFound } from '../api/errors';
  import { session } from '../api/session.svelte';
  import { peopleParts } from '../i18n/parts';
  import { navigate } from '../router/router.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import Failure from '../ui/Failure.svelte';
  import { loadComponent } from '../ui/load-component';
  import Loading from '../ui/Loading.svelte';
  import Note from '../ui/Note.svelte';
  import Page from '../ui/Page.svelte';
  import LanguageButton from '../welcome/LanguageButton.svelte';
  import NameForm from '../welcome/NameForm.svelte';
  import { t } from './invitation.messages.yaml';
  import OfferedHeadStarts from './OfferedHeadStarts.svelte';
  import { sitDown } from './seating';
  import TableSummary from './TableSummary.svelte';

  let { code }: { code: string } = $props();

  let loading = $state.raw(load());

  async function load() {
    const invite = await unwrap(api.GET('/api/v1/invites/{code}/', { params: { path: { code } } }));
    if (invite.status === 'cancelled') throw new ApiError('not_found', 404, t.deadLink);
    if (invite.table_id) navigate(`/tables/${invite.table_id}`, { replace: true });
    return invite;
  }

  /** On demand, so that a first visit stays small. */
  const loadProfiles = () => loadComponent(import('./JoinAsProfile.svelte'));

  const wasKnown = !!session.me;

  async function sit() {
    try {
      await sitDown(code);
    } catch (error) {
      if (error instanceof ApiError && !error.retryable) loading = load();
      throw error;
    }
  }
</script>

<Page title={t.invitation} back={session.me ? '/' : undefined}>
  {#snippet actions()}{#if !session.me}<LanguageButton />{/if}{/snippet}
  {#await loading}
    <Loading />
  {:then invite}
    <div class="stack invitation-page">
      {#if invite.host}
        <div class="stack invitation-head">
          <Avatar avatar={invite.host.avatar} size={88} />
          <h2>{t.invites({ name: invite.host.name })}</h2>
          <p class="muted">
            {#if invite.players.some((name) => name !== invite.host?.name)}{t.already(
                peopleParts(invite.players),
              )}<br />{/if}
            {#if invite.status === 'lobby' && invite.free_seats}{t.freeSeats({
                count: invite.free_seats,
              })}{/if}
          </p>
        </div>
      {/if}
      <TableSummary table={invite} />
      <OfferedHeadStarts offer={invite} />
      {#if invite.status !== 'lobby' || !invite.free_seats}
        <Note tone="warn">
          {invite.status === 'lobby' ? t.full : session.me ? t.started : t.startedUnknown}
        </Note>
        <Button kind="primary" href="/join/{code}/claim">{t.hadASeat}</Button>
        <Button href="/">{t.home}</Button>
      {:else if session.me}
        <Button kind="primary" onclick={sit}>{t.sitAs({ name: session.me.name })}</Button>
        {#if wasKnown}{#await loadProfiles() then JoinAsProfile}<JoinAsProfile {code} />{/await}{/if}
      {:else}
        <NameForm action={t.sit} inviteCode={code} ondone={sit} />
      {/if}
      {#if invite.free_seats && invite.players.length}
        <Button kind="quiet" href="/join/{code}/claim">{t.hadASeat}</Button>
      {/if}
    </div>
  {:catch error}
    {#if isNotFound(error)}
      <Empty title={t.deadLink} text={t.deadLinkText} avatar="turtle">
        <Button kind="primary" href="/">{t.home}</Button>
      </Empty>
    {:else}
      <Failure {error} retry={() => (loading = load())} />
    {/if}
  {/await}
</Page>

<style>
  @media (max-height: 660px) {
    .invitation-page {
      margin-top: 0;
      gap: var(--space-3);
    }
    .invitation-head :global(img) {
      width: 56px;
      height: 56px;
    }
    h2 {
      font-size: var(--text-l);
    }
  }
</style>
