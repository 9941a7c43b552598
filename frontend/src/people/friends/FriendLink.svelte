<!-- The screen of a friend link. -->
<script lang="ts">
  import { api, unwrap } from '../../api/client';
  import { Resource } from '../../api/resource';
  import { session } from '../../api/session.svelte';
  import { navigate } from '../../router/router.svelte';
  import Button from '../../ui/Button.svelte';
  import NameForm from '../../welcome/NameForm.svelte';
  import AuthPage from '../login/AuthPage.svelte';
  import OpenedLink from '../login/OpenedLink.svelte';
  import { befriend } from './befriend';
  import { t } from './messages.yaml';

  let { code }: { code: string } = $props();
  const about = new Resource(() =>
    unwrap(api.GET('/api/v1/friend-links/{code}/', { params: { path: { code } } })),
  );

  async function accept() {
    await befriend({ code });
    navigate('/friends', { replace: true });
  }
</script>

{#snippet home()}<Button kind="primary" href="/" data-replace>{t.home}</Button>{/snippet}

<OpenedLink title={t.linkTitle} {about} otherwise={home}>
  {#snippet children({ player })}
    {const own = $derived(player.id === session.me?.id)}
    <AuthPage
      title={t.linkTitle}
      avatar={player.avatar}
      says={own ? t.ownLink : t.offer({ name: player.name })}
    >
      {#if own}
        {@render home()}
      {:else if session.me}
        <Button kind="primary" icon="invite" onclick={accept}>{t.beFriends}</Button>
      {:else}
        <NameForm action={t.beFriends} inviteCode={code} ondone={accept} />
      {/if}
    </AuthPage>
  {/snippet}
</OpenedLink>
