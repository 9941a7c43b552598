<script lang="ts">
  import Form from '../../api/Form.svelte';
  import { Resource } from '../../api/resource';
  import { session } from '../../api/session.svelte';
  import Button from '../../ui/Button.svelte';
  import { allauth } from '../allauth';
  import { t as common } from '../messages.yaml';
  import PasswordField from '../PasswordField.svelte';
  import AskAboutGuest from './AskAboutGuest.svelte';
  import AuthPage from './AuthPage.svelte';
  import { GuestQuestion } from './guest-question.svelte';
  import { t } from './messages.yaml';
  import OpenedLink from './OpenedLink.svelte';
  import { finishLogin } from './redirect';

  const ROUTE = 'auth/password/reset';

  let { key }: { key: string } = $props();
  const question = new GuestQuestion();
  let password = $state('');
  /** The link works once, so a second try with this password only logs in. */
  let saved: string | undefined;
  const about = new Resource(() =>
    allauth<{ user: { username: string } }>('GET', ROUTE, undefined, {
      'X-Password-Reset-Key': encodeURI(key),
    }),
  );

  async function reset(username: string) {
    const answer = question.body();
    if (saved !== password) await allauth('POST', ROUTE, { key, password });
    saved = password;
    if (session.me?.username) await allauth('DELETE', 'auth/session');
    await allauth('POST', 'auth/login', { username, password, ...answer });
    await finishLogin();
  }
</script>

<OpenedLink title={common.newPassword} {about}>
  {#snippet children({ user })}
    <AuthPage title={common.newPassword} avatar="turtle" says={t.resetFor({ username: user.username })}>
      <Form action={t.setPassword} onsubmit={() => reset(user.username)}>
        {#snippet children(errors)}
          <input hidden autocomplete="username" value={user.username} />
          <PasswordField fresh bind:value={password} error={errors.password} />
          <AskAboutGuest {question} />
        {/snippet}
      </Form>
    </AuthPage>
  {/snippet}
  {#snippet otherwise()}<Button kind="primary" href="/reset" data-replace>{t.newLink}</Button>{/snippet}
</OpenedLink>
