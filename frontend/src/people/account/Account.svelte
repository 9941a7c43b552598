<script lang="ts">
  import { untrack } from 'svelte';
  import { api, ask } from '../../api/client';
  import { session } from '../../api/session.svelte';
  import { site } from '../../api/site.svelte';
  import { navigate } from '../../shell/router.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Note from '../../ui/Note.svelte';
  import Page from '../../ui/Page.svelte';
  import Row from '../../ui/Row.svelte';
  import { allauth } from '../allauth';
  import Awaited from '../Awaited.svelte';
  import { Fetched } from '../fetched.svelte';
  import { passkeysWork } from '../passkeys';
  import RecoverySheet from '../RecoverySheet.svelte';
  import { t as common } from '../words';
  import Addresses from './Addresses.svelte';
  import { fetchKeys } from './keys';
  import Passkeys from './Passkeys.svelte';
  import PasswordSheet from './PasswordSheet.svelte';
  import { Proof } from './proof.svelte';
  import ProofSheet from './ProofSheet.svelte';
  import { t } from './words';

  let sheet = $state<'password' | 'recovery' | 'dropCode' | 'logOut'>();
  const onclose = () => (sheet = undefined);
  const me = $derived(session.me);
  const username = $derived(me?.username);
  const proof = new Proof();
  const keys = $derived(username ? untrack(() => new Fetched(fetchKeys)) : undefined);
  const reachable = $derived(site.mail && keys?.value?.addresses.some(({ verified }) => verified));

  async function dropCode() {
    await ask(api.DELETE('/api/v1/me/recovery-code/'));
    await session.refresh();
  }

  async function logOut() {
    await allauth('DELETE', 'auth/session');
    session.forget();
    navigate('/', { replace: true });
  }
</script>

<!-- The address is confirmed in another app. -->
<svelte:document onvisibilitychange={() => document.hidden || keys?.refresh()} />

{#if me}
  <Page title={t.title} back="/me">
    {#if keys?.value && !reachable && !me.has_recovery_code}<Note tone="warn" icon="shield">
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
    {#if keys}
      <Awaited fetched={keys}>
        {#snippet children(found)}
          {#if site.mail}<Addresses addresses={found.addresses} {proof} onchange={keys.refresh} />{/if}
          <Passkeys passkeys={found.passkeys} {proof} onchange={keys.refresh} />
        {/snippet}
      </Awaited>
    {/if}
    <div class="card"><Row danger icon="leave" title={t.logOut} onclick={() => (sheet = 'logOut')} /></div>
  </Page>

  {#if sheet === 'password' && me.username}
    <PasswordSheet username={me.username} {onclose} />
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
  {#if proof.answer}
    <ProofSheet answer={proof.answer} byPasskey={passkeysWork() && !!keys?.value?.passkeys.length} />
  {/if}
{/if}
