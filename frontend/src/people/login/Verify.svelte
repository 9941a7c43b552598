<script lang="ts">
  import Form from '../../api/Form.svelte';
  import { Resource } from '../../api/resource';
  import { session } from '../../api/session.svelte';
  import { navigate } from '../../router/router.svelte';
  import Button from '../../ui/Button.svelte';
  import { toast } from '../../ui/toast.svelte';
  import { allauth } from '../allauth';
  import PasswordField from '../PasswordField.svelte';
  import AuthPage from './AuthPage.svelte';
  import { t } from './messages.yaml';
  import OpenedLink from './OpenedLink.svelte';

  const ROUTE = 'auth/email/verify';

  let { key }: { key: string } = $props();
  const account = $derived(session.me?.username ? '/me/account' : '/login');
  let password = $state('');
  /** `user` is given only to a browser that is logged in as that account. */
  const about = new Resource(() =>
    allauth<{ email: string; user?: { username: string } }>('GET', ROUTE, undefined, {
      'X-Email-Verification-Key': encodeURI(key),
    }),
  );

  async function verify() {
    await allauth('POST', ROUTE, { key, password });
    toast(t.verified);
    navigate(account, { replace: true });
  }
</script>

<OpenedLink title={t.verifyTitle} {about}>
  {#snippet children({ email, user })}
    <AuthPage
      title={t.verifyTitle}
      avatar="bee"
      says={user
        ? t.verifyIntro({ address: email, username: user.username })
        : t.verifyElsewhere({ address: email })}
    >
      <Form action={t.verify} onsubmit={verify}>
        {#snippet children(errors)}
          {#if !user}<PasswordField bind:value={password} error={errors.password} />{/if}
        {/snippet}
      </Form>
    </AuthPage>
  {/snippet}
  {#snippet otherwise()}<Button kind="primary" href={account} data-replace>{t.myAccount}</Button>{/snippet}
</OpenedLink>
