<!-- /club/{code}/{id}, from a TV's QR code: a name, the club and its tournament, in one go. -->
<script lang="ts">
  import { api, at, unwrap } from '../../api/client';
  import { clubResource, clubs } from '../../api/clubs.svelte';
  import { ApiError, isNotFound } from '../../api/errors';
  import { session } from '../../api/session.svelte';
  import WhenLoaded from '../../api/WhenLoaded.svelte';
  import { navigate } from '../../router/router.svelte';
  import Button from '../../ui/Button.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Note from '../../ui/Note.svelte';
  import Page from '../../ui/Page.svelte';
  import { toastError } from '../../ui/toast.svelte';
  import company from '../../welcome/company.svg';
  import LanguageButton from '../../welcome/LanguageButton.svelte';
  import NameForm from '../../welcome/NameForm.svelte';
  import { t } from './enter.messages.yaml';

  let { code, id }: { code: string; id: string } = $props();
  const params = $derived({ path: { code } });
  const invite = clubResource(
    () => null,
    () => unwrap(api.GET('/api/v1/club-invites/{code}/', { params })),
  );
  const status = $derived(invite.value?.status);
  /** Whether they have asked to play, and wait for an organiser. It outlasts a reload. */
  let waited = $state(false);

  async function join() {
    const answer = await unwrap(api.POST('/api/v1/club-invites/{code}/accept/', { params }));
    if ('role' in answer) return takePart(answer.id);
    await invite.refresh();
    waited = true;
  }

  async function takePart(clubId: string) {
    let next = `/tournaments/${id}`;
    try {
      await unwrap(api.POST('/api/v1/tournaments/{id}/join/', at(id)));
    } catch (error) {
      if (!(error instanceof ApiError) || error.retryable) throw error;
      // It is too late, or there is no room. They are in the club all the same.
      toastError(error);
      if (isNotFound(error)) next = `/clubs/${clubId}`;
    }
    await clubs.refresh().catch(() => undefined);
    navigate(next, { replace: true });
  }

  $effect(() => {
    if (status === 'pending') waited = true;
    else if (status === 'member' && waited) join().catch(toastError);
  });
</script>

<Page title={t.title} back={session.me ? '/' : undefined}>
  {#snippet actions()}{#if !session.me}<LanguageButton />{/if}{/snippet}
  {#if isNotFound(invite.error)}
    <Empty title={t.deadLink} text={invite.error.message} avatar="turtle" />
  {:else}
    <WhenLoaded resource={invite}>
      {#snippet children({ name })}
        <div class="stack">
          <img src={company} alt="" />
          <h2>{t.playWith({ club: name })}</h2>
          {#if status === 'pending'}
            <div role="status"><Note icon="clock">{t.pending}</Note></div>
          {:else if status === 'full'}
            <Note tone="warn">{t.full}</Note>
          {:else}
            {#if status === 'needs_approval'}<Note tone={waited ? 'warn' : 'plain'}>
                {waited ? t.declined : t.approval}
              </Note>{/if}
            {#if session.me}
              <Button kind="primary" onclick={join}>{t.joinAs({ name: session.me.name })}</Button>
            {:else}
              <NameForm action={t.join} inviteCode={code} ondone={join} />
            {/if}
            {#if status !== 'member'}<p class="muted">{t.joinsClub}</p>{/if}
          {/if}
        </div>
      {/snippet}
    </WhenLoaded>
  {/if}
</Page>

<style>
  img {
    align-self: center;
    width: min(100%, 17rem);
    aspect-ratio: 16 / 9;
  }
  h2,
  p {
    text-align: center;
  }
</style>
