<script lang="ts">
  import { untrack } from 'svelte';
  import { api, unwrap } from '../../api/client';
  import { Resource } from '../../api/resource';
  import { session } from '../../api/session.svelte';
  import { site } from '../../api/site.svelte';
  import WhenLoaded from '../../api/WhenLoaded.svelte';
  import { navigate } from '../../router/router.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Note from '../../ui/Note.svelte';
  import Page from '../../ui/Page.svelte';
  import Row from '../../ui/Row.svelte';
  import { allauth } from '../allauth';
  import { t as common } from '../messages.yaml';
  import { passkeysWork } from '../passkeys';
  import RecoverySheet from '../RecoverySheet.svelte';
  import Addresses from './Addresses.svelte';
  import { fetchCredentials } from './credentials';
  import { t } from './messages.yaml';
  import Passkeys from './Passkeys.svelte';
  import PasswordSheet from './PasswordSheet.svelte';
  import { Reauthentication } from './reauthentication.svelte';
  import ReauthenticationSheet from './ReauthenticationSheet.svelte';

  let sheet = $state<'password' | 'recovery' | 'dropCode' | 'logOut'>();
  const onclose = () => (sheet = undefined);
  const me = $derived(session.me);
  const username = $derived(me?.username);
  const reauthentication = new Reauthentication();
  const credentials = $derived(username ? untrack(() => new Resource(fetchCredentials)) : undefined);
  const reachable = $derived(site.mail && credentials?.value?.addresses.some(({ verified }) => verified));

  async function dropCode() {
    await unwrap(api.DELETE('/api/v1/me/recovery-code/'));
    await session.refresh();
  }

  async function logOut() {
    await allauth('DELETE', 'auth/session');
    session.clear();
    navigate('/', { replace: true });
  }
</script>

<!-- The address is confirmed in a mail app, so refresh when the player comes back. -->
<svelte:document onvisibilitychange={() => document.hidden || credentials?.refresh()} />

{#if me}
  <Page title={t.title} back="/me">
    {#if credentials?.value && !reachable && !me.has_recovery_code}<Note tone="warn" icon="shield">
        {t.noWayBack}
      </Note>{/if}
    <div class="card">
      {#if me.username}
        <Row icon="person" title={me.username} detail={common.username} />
        <Row icon="lock" title={t.changePassword} onclick={() => (sheet = 'password')} />
      {:else}
        <Row icon="person" title={common.createAccount} detail={t.createDetail} href="/signup?next=/me" />
        <Row icon="lock" title={common.logIn} detail={t.logInDetail} href="/login" />
      {/if}
      <Row
        icon="shield"
        title={me.has_recovery_code ? common.recoveryCode : common.getCode}
        detail={me.has_recovery_code ? t.hasCode : t.noCode}
        onclick={() => (sheet = 'recovery')}
      />
      {#if me.has_recovery_code}<Row
          icon="trash"
          title={t.dropCode}
          onclick={() => (sheet = 'dropCode')}
        />{/if}
    </div>
    {#if credentials}
      <WhenLoaded resource={credentials}>
        {#snippet children(found)}
          {#if site.mail}<Addresses
              addresses={found.addresses}
              {reauthentication}
              onchange={credentials.refresh}
            />{/if}
          <Passkeys passkeys={found.passkeys} {reauthentication} onchange={credentials.refresh} />
        {/snippet}
      </WhenLoaded>
    {/if}
    <div class="card"><Row danger icon="leave" title={t.logOut} onclick={() => (sheet = 'logOut')} /></div>
  </Page>

  {#if sheet === 'password' && me.username}
    <PasswordSheet username={me.username} onchange={() => credentials?.refresh()} {onclose} />
  {:else if sheet === 'recovery'}
    <RecoverySheet {onclose} />
  {:else if sheet === 'dropCode'}
    <Confirm
      danger
      title={t.dropCode}
      text={t.dropCodeText}
      action={t.dropCode}
      onconfirm={dropCode}
      {onclose}
    />
  {:else if sheet === 'logOut'}
    <Confirm
      danger={me.is_guest}
      title={t.logOutAsk}
      text={me.username ? t.logOutText : me.has_recovery_code ? t.logOutWithCode : t.logOutExposed}
      action={t.logOut}
      onconfirm={logOut}
      {onclose}
    />
  {/if}
  {#if reauthentication.answer}
    <ReauthenticationSheet
      answer={reauthentication.answer}
      byPasskey={passkeysWork() && !!credentials?.value?.passkeys.length}
    />
  {/if}
{/if}
