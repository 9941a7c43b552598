<script lang="ts">
  import { session } from '../../api/session.svelte';
  import { site } from '../../api/site.svelte';
  import Button from '../../ui/Button.svelte';
  import Row from '../../ui/Row.svelte';
  import { allauth } from '../allauth';
  import Form from '../Form.svelte';
  import { passkeysWork, usePasskey } from '../passkeys';
  import PasswordField from '../PasswordField.svelte';
  import UsernameField from '../UsernameField.svelte';
  import { t as common } from '../words';
  import AlreadyIn from './AlreadyIn.svelte';
  import { arrive, sibling } from './arrive';
  import Door from './Door.svelte';
  import { t } from './words';

  let username = $state('');
  let password = $state('');

  async function logIn() {
    await allauth('POST', 'auth/login', { username, password });
    await arrive();
  }

  async function logInByPasskey() {
    await usePasskey('login');
    await arrive();
  }
</script>

<Door title={common.logIn} avatar="owl" says={session.me?.is_guest ? t.guestJoins : t.welcomeBack}>
  {#if session.me?.username}
    <AlreadyIn username={session.me.username} />
  {:else}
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
      <Button kind="quiet" href={sibling('/reset')}>{t.forgot}</Button>
    </div>
    <div class="card">
      <Row icon="qr" title={t.haveCode} detail={t.haveCodeDetail} href={sibling('/link')} />
      {#if session.me || !site.invitedOnly}
        <Row icon="person" title={common.createAccount} detail={t.noAccount} href={sibling('/signup')} />
      {/if}
    </div>
  {/if}
</Door>
