<script lang="ts">
  import Form from '../../api/Form.svelte';
  import { session } from '../../api/session.svelte';
  import { site } from '../../api/site.svelte';
  import { deviceTimeZone } from '../../device/time-zone';
  import Button from '../../ui/Button.svelte';
  import Field from '../../ui/Field.svelte';
  import Note from '../../ui/Note.svelte';
  import { allauth } from '../allauth';
  import { t as common } from '../messages.yaml';
  import PasswordField from '../PasswordField.svelte';
  import { changeProfile } from '../profile';
  import UsernameField from '../UsernameField.svelte';
  import AlreadyLoggedIn from './AlreadyLoggedIn.svelte';
  import AskAboutGuest from './AskAboutGuest.svelte';
  import AuthPage from './AuthPage.svelte';
  import { GuestQuestion } from './guest-question.svelte';
  import { t } from './messages.yaml';
  import { finishLogin, withNext } from './redirect';

  // A guest comes here to keep their own games, and no other player is joined to them.
  const question = new GuestQuestion(true);
  let username = $state('');
  let password = $state('');
  let email = $state('');

  async function signUp() {
    const answer = question.body();
    await allauth('POST', 'auth/signup', { username, password, email, ...answer });
    if (!answer.merge_guest) await changeProfile({ time_zone: deviceTimeZone() }).catch(() => undefined);
    await finishLogin(email ? t.signedUpMail : t.signedUp);
  }
</script>

<AuthPage title={common.createAccount} avatar={session.me?.avatar ?? 'fox'} says={t.signUpVisitor}>
  {#if session.me?.username}
    <AlreadyLoggedIn username={session.me.username} />
  {:else}
    {#if site.invitedOnly && !session.me}
      <Note tone="warn">{common.invitedOnly}</Note>
    {:else}
      <Form action={t.signUp} onsubmit={signUp}>
        {#snippet children(errors)}
          <AskAboutGuest {question} ifYes={t.signUpGuest({ name: session.me?.name ?? '' })} />
          <UsernameField bind:value={username} help={t.usernameHelp} error={errors.username} />
          <PasswordField fresh label={common.password} bind:value={password} error={errors.password} />
          {#if site.mail}
            <Field
              type="email"
              name="email"
              autocomplete="email"
              label={t.emailOptional}
              help={t.emailHelp}
              error={errors.email}
              bind:value={email}
            />
          {/if}
        {/snippet}
      </Form>
    {/if}
    <Button kind="quiet" href={withNext('/login')} data-replace>{t.haveAccount}</Button>
  {/if}
</AuthPage>
