<!-- What a rescue link opens. Its code is after the #, and only the button uses it up. -->
<script lang="ts">
  import { api, unwrap } from '../../api/client';
  import Form from '../../api/Form.svelte';
  import { Resource } from '../../api/resource';
  import { session } from '../../api/session.svelte';
  import { route } from '../../router/router.svelte';
  import Button from '../../ui/Button.svelte';
  import Note from '../../ui/Note.svelte';
  import AskAboutGuest from './AskAboutGuest.svelte';
  import AuthPage from './AuthPage.svelte';
  import { GuestQuestion } from './guest-question.svelte';
  import { t } from './messages.yaml';
  import OpenedLink from './OpenedLink.svelte';
  import { finishLogin } from './redirect';

  const question = new GuestQuestion();
  const code = $derived(route.fragment || '-');
  const about = $derived.by(() => {
    const body = { code };
    return new Resource(() => unwrap(api.POST('/api/v1/rescue-codes/preview/', { body })));
  });

  async function redeem(asks: boolean) {
    const body = { code, client: 'browser' as const, merge_guest: asks && question.body().merge_guest };
    await unwrap(api.POST('/api/v1/rescue-codes/redeem/', { body }));
    await finishLogin();
  }
</script>

<OpenedLink title={t.rescueTitle} {about}>
  {#snippet otherwise()}
    <Button href="/">{t.carryOn}</Button>
  {/snippet}
  {#snippet children({ player: { id, name, avatar }, place, mine })}
    {const isMe = $derived(id === session.me?.id)}
    {const asks = $derived(!mine && !isMe)}
    <AuthPage
      title={t.rescueTitle}
      {avatar}
      says={place ? t.rescuePlace({ name, club: place }) : t.rescueWhole({ name })}
    >
      <Form action={t.iAm({ name })} onsubmit={() => redeem(asks)}>
        {#if mine}<Note tone="warn">{t.rescueMine({ name })}</Note>{/if}
        {#if session.me?.username && !isMe}
          <Note tone="warn">{t.leavesAccount({ name: session.me.username })}</Note>
        {/if}
        {#if asks}
          <AskAboutGuest {question} ifYes={t.guestJoinsByCode({ name: session.me?.name ?? '' })} />
        {/if}
      </Form>
    </AuthPage>
  {/snippet}
</OpenedLink>
