<!-- What the first link opens. Its code is after the #, and only the button uses it up. -->
<script lang="ts">
  import { api, unwrap } from '../api/client';
  import Form from '../api/Form.svelte';
  import { Resource } from '../api/resource';
  import { session } from '../api/session.svelte';
  import { deviceTimeZone } from '../device/time-zone';
  import AskAboutGuest from '../people/login/AskAboutGuest.svelte';
  import AuthPage from '../people/login/AuthPage.svelte';
  import { GuestQuestion } from '../people/login/guest-question.svelte';
  import { fetchKeptGuests } from '../people/login/kept-guests';
  import OpenedLink from '../people/login/OpenedLink.svelte';
  import { t as common } from '../people/messages.yaml';
  import PasswordField from '../people/PasswordField.svelte';
  import { changeProfile } from '../people/profile';
  import UsernameField from '../people/UsernameField.svelte';
  import { navigate, route } from '../router/router.svelte';
  import Button from '../ui/Button.svelte';
  import Chips from '../ui/Chips.svelte';
  import Note from '../ui/Note.svelte';
  import { toast } from '../ui/toast.svelte';
  import { t } from './messages.yaml';

  const question = new GuestQuestion();
  const code = $derived(route.fragment || '-');
  const link = $derived.by(() => {
    const body = { code };
    return new Resource(() => unwrap(api.POST('/api/v1/host-link/preview/', { body })).then(() => true));
  });
  const account = $derived(session.me?.username ?? '');
  let isNew = $derived(!account);
  let username = $derived(isNew ? '' : account);
  let password = $state('');

  // The host may open their used link again, or have lost the reply.
  $effect(() => {
    if (session.me?.is_administrator) navigate('/host', { replace: true });
  });

  async function redeem() {
    const body = { code, username, password, new_account: isNew, ...question.body() };
    await unwrap(api.POST('/api/v1/host-link/redeem/', { body }));
    if (body.new_account && !body.merge_guest) {
      await changeProfile({ time_zone: deviceTimeZone() }).catch(() => undefined);
    }
    await session.refresh();
    fetchKeptGuests().catch(() => undefined);
    toast(t.start.done);
  }
</script>

<OpenedLink title={t.start.title} about={link}>
  {#snippet otherwise()}
    <Button href="/host">{t.start.alreadyHost}</Button>
  {/snippet}
  <AuthPage title={t.start.title} avatar="owl" says={t.start.says}>
    <Form action={t.start.action} onsubmit={redeem}>
      {#snippet children(errors)}
        <Chips
          label={t.start.account}
          choices={[
            { value: true, label: t.start.newAccount },
            { value: false, label: t.start.myAccount },
          ]}
          bind:value={isNew}
        />
        <AskAboutGuest {question} ifYes={t.start.keepsGames({ name: session.me?.name ?? '' })} />
        <UsernameField bind:value={username} error={errors.username} />
        <PasswordField fresh={isNew} label={common.password} bind:value={password} error={errors.password} />
        {#if account && username !== account}<Note tone="warn">{t.start.leaves({ name: account })}</Note>{/if}
      {/snippet}
    </Form>
  </AuthPage>
</OpenedLink>
