<!-- Takes a link code or a recovery code, told apart by their length. A QR code brings one after the #. -->
<script lang="ts">
  import { api, unwrap } from '../../api/client';
  import { ApiError } from '../../api/errors';
  import Form from '../../api/Form.svelte';
  import { session } from '../../api/session.svelte';
  import { navigate, route } from '../../router/router.svelte';
  import Field from '../../ui/Field.svelte';
  import Note from '../../ui/Note.svelte';
  import PasswordField from '../PasswordField.svelte';
  import AskAboutGuest from './AskAboutGuest.svelte';
  import AuthPage from './AuthPage.svelte';
  import { GuestQuestion } from './guest-question.svelte';
  import { t } from './messages.yaml';
  import { finishLogin } from './redirect';

  const ROUTES = { 10: '/api/v1/link-codes/redeem/', 20: '/api/v1/recovery-codes/redeem/' } as const;

  const RESCUE_LENGTH = 15;

  const question = new GuestQuestion();
  const scanned = $derived(route.fragment);
  let code = $derived(scanned);
  let password = $state('');
  let needsPassword = $state(false);

  async function redeem() {
    const bare = code.replace(/.*#/, '').replace(/[^\p{Lu}\p{Ll}\p{N}]/gu, '');
    if (bare.length === RESCUE_LENGTH) return navigate(`/rescue#${bare}`);
    const body = { code: bare, client: 'browser' as const, ...question.body() };
    try {
      if (bare.length === 10) await unwrap(api.POST(ROUTES[10], { body }));
      else if (bare.length === 20) await unwrap(api.POST(ROUTES[20], { body: { ...body, password } }));
      else throw new ApiError('invalid', 400, t.codeLength, { code: t.codeLength });
    } catch (error) {
      needsPassword = error instanceof ApiError && 'password' in error.fields;
      throw error;
    }
    await finishLogin();
  }
</script>

<AuthPage title={t.codeTitle} avatar="penguin" says={scanned ? t.scanned : t.codeIntro}>
  <Form action={t.useCode} onsubmit={redeem}>
    {#snippet children(errors)}
      <Field
        name="code"
        required
        label={t.code}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        error={errors.code}
        bind:value={code}
      />
      {#if needsPassword}
        <PasswordField fresh bind:value={password} error={errors.password} />
        <Note>{t.recoveryForAccount}</Note>
      {/if}
      {#if session.me?.username}
        <Note tone="warn">{t.leavesAccount({ name: session.me.username })}</Note>
      {/if}
      <AskAboutGuest {question} ifYes={t.guestJoinsByCode({ name: session.me?.name ?? '' })} />
    {/snippet}
  </Form>
</AuthPage>
