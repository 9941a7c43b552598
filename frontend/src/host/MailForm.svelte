<!-- A known provider needs only an address and a password. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Schema } from '../api/client';
  import { ApiError } from '../api/errors';
  import Form from '../api/Form.svelte';
  import Chips from '../ui/Chips.svelte';
  import Field from '../ui/Field.svelte';
  import FixedBy from './FixedBy.svelte';
  import { t } from './messages.yaml';
  import TestAddress from './TestAddress.svelte';

  interface Props {
    now: Schema<'SiteMail'>;
    onsave: (body: Schema<'NewMailServer'>) => Promise<void>;
  }

  /** Both take STARTTLS at port 587. */
  const HOSTS = { gmail: 'smtp.gmail.com', icloud: 'smtp.mail.me.com' };
  const USUAL_PORTS = { starttls: 587, tls: 465, none: 25 };
  const PLAIN = { autocomplete: 'off', autocapitalize: 'none', spellcheck: false } as const;

  let { now, onsave }: Props = $props();
  const { server: saved, my_address } = untrack(() => now);
  const known = (['gmail', 'icloud'] as const).find((name) => HOSTS[name] === saved?.host);
  let provider = $state<keyof typeof HOSTS | 'other'>(known ?? (saved ? 'other' : 'gmail'));
  let host = $state(saved?.host ?? '');
  let security = $state(saved?.security ?? 'starttls');
  let port = $state(saved && saved.port !== USUAL_PORTS[saved.security] ? String(saved.port) : '');
  let login = $state(saved?.login ?? '');
  let password = $state('');
  let sender = $state(saved?.sender ?? '');
  let to = $state(my_address ?? '');
  const sameLogin = $derived(
    !!saved?.login && login === saved.login && (provider === 'other' ? host : HOSTS[provider]) === saved.host,
  );

  function save() {
    if (provider !== 'other') {
      const usual = { host: HOSTS[provider], security: 'starttls', port: null, sender: '' } as const;
      return onsave({ ...usual, ...(sameLogin && saved), login, password, to: login });
    }
    if (!/^\d*$/.test(port.trim())) throw new ApiError('invalid', 400, '', { port: t.mail.badPort });
    return onsave({ host, security, port: port.trim() ? Number(port) : null, login, password, sender, to });
  }
</script>

<Chips
  label={t.mail.provider}
  choices={[
    { value: 'gmail', label: 'Gmail' },
    { value: 'icloud', label: 'iCloud' },
    { value: 'other', label: t.mail.other },
  ] as const}
  bind:value={provider}
  onchange={() => (password = '')}
/>
{#key provider}
  <Form action={t.mail.save} onsubmit={async () => save()}>
    {#snippet children(errors)}
      {#if provider === 'other'}
        <Field
          {...PLAIN}
          name="host"
          required
          inputmode="url"
          label={t.mail.host}
          help={t.mail.hostHelp}
          error={errors.host}
          bind:value={host}
        />
        <Chips
          label={t.mail.security}
          choices={[
            { value: 'starttls', label: 'STARTTLS' },
            { value: 'tls', label: 'SSL/TLS' },
            { value: 'none', label: t.mail.none },
          ] as const}
          bind:value={security}
        />
        <Field
          {...PLAIN}
          name="port"
          inputmode="numeric"
          maxlength={7}
          label={t.mail.port}
          placeholder={String(USUAL_PORTS[security])}
          error={errors.port}
          bind:value={port}
        />
      {/if}
      <Field
        {...PLAIN}
        name="login"
        required={provider !== 'other'}
        inputmode="email"
        label={provider === 'other' ? t.mail.login : t.mail.address}
        help={provider === 'other' ? t.mail.loginHelp : t.mail.addressHelp}
        error={errors.login}
        bind:value={login}
      />
      <!-- "new-password", so that no password manager fills in the host's own. -->
      <Field
        {...PLAIN}
        type="password"
        name="password"
        autocomplete="new-password"
        required={provider !== 'other' && !sameLogin}
        label={provider === 'other' ? t.mail.password : t.mail.appPassword}
        placeholder={sameLogin ? t.mail.unchanged : undefined}
        error={errors.password}
        bind:value={password}
      />
      {#if provider === 'other'}
        {#if !now.sender_fixed_by}
          <Field
            {...PLAIN}
            name="sender"
            label={t.mail.sender}
            help={t.mail.senderHelp}
            error={errors.sender}
            bind:value={sender}
          />
        {/if}
        <TestAddress error={errors.to} bind:value={to} />
      {:else}
        <p class="muted">{t.mail.howTo[provider]}</p>
      {/if}
      {#if now.sender_fixed_by}
        <b>{t.mail.sender}</b>
        <FixedBy variable={now.sender_fixed_by} />
      {/if}
    {/snippet}
  </Form>
{/key}
