<script lang="ts">
  import Form from '../../api/Form.svelte';
  import { session } from '../../api/session.svelte';
  import { site } from '../../api/site.svelte';
  import Button from '../../ui/Button.svelte';
  import Row from '../../ui/Row.svelte';
  import { allauth } from '../allauth';
  import { t as common } from '../messages.yaml';
  import { passkeysWork, usePasskey } from '../passkeys';
  import PasswordField from '../PasswordField.svelte';
  import UsernameField from '../UsernameField.svelte';
  import AlreadyLoggedIn from './AlreadyLoggedIn.svelte';
  import AskAboutGuest from './AskAboutGuest.svelte';
  import AuthPage from './AuthPage.svelte';
  import { GuestQuestion } from './guest-question.svelte';
  import KeptGuests from './KeptGuests.svelte';
  import { t } from './messages.yaml';
  import { finishLogin, withNext } from './redirect';

  const question = new GuestQuestion();
  let username = $state('');
  let password = $state('');

  async function logIn() {
    await allauth('POST', 'auth/login', { username, password, ...question.body() });
    await finishLogin();
  }

  async function logInByPasskey() {
    await usePasskey('login', question.body());
    await finishLogin();
  }
</script>

<AuthPage title={common.logIn} avatar="owl" says={t.welcomeBack}>
  {#if session.me?.username}
    <AlreadyLoggedIn username={session.me.username} />
  {:else}
    <KeptGuests />
    <AskAboutGuest {question} />
    <div class="stack">
      <Form action={common.logIn} onsubmit={logIn}>
        {#snippet children(errors)}
          <UsernameField
            label={site.mail ? t.usernameOrEmail : undefined}
            bind:value={username}
            error={errors.username}
          />
          <PasswordField bind:value={password} error={errors.password} />
        {/snippet}
      </Form>
      {#if passkeysWork()}<Button icon="key" onclick={logInByPasskey}>{t.passkey}</Button>{/if}
      <Button kind="quiet" href={withNext('/reset')}>{t.forgot}</Button>
    </div>
    <div class="card">
      <Row icon="qr" title={t.haveCode} detail={t.haveCodeDetail} href={withNext('/link')} />
      {#if session.me || !site.invitedOnly}
        <Row icon="person" title={common.createAccount} detail={t.noAccount} href={withNext('/signup')} />
      {/if}
    </div>
  {/if}
</AuthPage>
