<!-- The screen of a club's link: its name, and a button to join. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { api, unwrap } from '../api/client';
  import { clubResource, clubs } from '../api/clubs.svelte';
  import { isNotFound } from '../api/errors';
  import { session } from '../api/session.svelte';
  import { navigate } from '../router/router.svelte';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import Failure from '../ui/Failure.svelte';
  import { loadComponent } from '../ui/load-component';
  import Loading from '../ui/Loading.svelte';
  import Note from '../ui/Note.svelte';
  import Page from '../ui/Page.svelte';
  import LanguageButton from '../welcome/LanguageButton.svelte';
  import NameForm from '../welcome/NameForm.svelte';
  import Faces from './Faces.svelte';
  import { t } from './join.messages.yaml';

  let { code }: { code: string } = $props();

  const saved = clubResource(
    () => null,
    () => unwrap(api.GET('/api/v1/club-invites/{code}/', { params: { path: { code } } })),
  );
  const invite = $derived(saved.value);
  const asks = $derived(invite?.status === 'needs_approval');
  /** The link may be replaced while I wait for approval, so my clubs are looked at too. */
  const joined = $derived(
    invite?.status === 'member' ? invite.club_id : clubs.get(invite?.club_id ?? null)?.id,
  );

  $effect(() => {
    if (joined && session.me) navigate(`/clubs/${joined}`, { replace: true });
  });

  let namesake = $state<{ confirm: (name: string) => Promise<boolean> }>();
  let Namesake = $state.raw<typeof import('../rescue/Namesake.svelte').default>();

  /** The question loads only now, to keep a first visit light. */
  async function isNew(name: string) {
    Namesake = await loadComponent(import('../rescue/Namesake.svelte'));
    await tick();
    return namesake?.confirm(name) ?? false;
  }

  async function join() {
    try {
      await unwrap(api.POST('/api/v1/club-invites/{code}/accept/', { params: { path: { code } } }));
    } finally {
      await saved.refresh();
    }
  }

  async function takeBack(clubId: string) {
    const params = { path: { id: clubId, player_id: session.me?.id ?? '' } };
    await unwrap(api.DELETE('/api/v1/clubs/{id}/requests/{player_id}/', { params }));
    await saved.refresh();
  }
</script>

<Page title={t.join.title} back={session.me ? '/' : undefined}>
  {#snippet actions()}{#if !session.me}<LanguageButton />{/if}{/snippet}
  {#if isNotFound(saved.error) && invite?.status !== 'pending'}
    <Empty title={t.join.dead} text={saved.error.message} avatar="turtle">
      <Button kind="primary" href="/">{t.join.home}</Button>
    </Empty>
  {:else if invite && !joined}
    <div class="stack invitation-page">
      <div class="stack invitation-head">
        <Faces faces={invite.faces.slice(0, 3)} size={76} />
        <h2><bdi>{invite.name}</bdi></h2>
        <p>{t.join.text}</p>
        <p class="muted">{t.members({ count: invite.members })}</p>
      </div>
      {#if invite.status === 'pending'}
        <div role="status"><Note tone="good" icon="clock">{t.join.pending}</Note></div>
        <Button href="/">{t.join.home}</Button>
        <Button kind="quiet" onclick={() => takeBack(invite.club_id ?? '')}>{t.join.takeBack}</Button>
      {:else if invite.status === 'full'}
        <Note tone="warn">{t.join.full}</Note>
        <Button href="/">{t.join.home}</Button>
      {:else if session.me}
        <Button kind="primary" onclick={async () => (await isNew(session.me?.name ?? '')) && join()}>
          {(asks ? t.join.askAs : t.join.joinAs)({ name: session.me.name })}
        </Button>
      {:else}
        <NameForm action={asks ? t.join.ask : t.join.join} inviteCode={code} confirm={isNew} ondone={join} />
        <p class="muted lost">{t.join.lost}</p>
      {/if}
    </div>
  {:else if saved.error}
    <Failure error={saved.error} retry={saved.refresh} />
  {:else}
    <Loading />
  {/if}
</Page>
{#if Namesake}<Namesake {code} bind:this={namesake} />{/if}

<style>
  h2 {
    font-size: var(--text-xxl);
  }
  .lost {
    text-align: center;
  }
</style>
