<!-- Makes a recovery code, and shows it once. -->
<script lang="ts">
  import { api, unwrap } from '../api/client';
  import Form from '../api/Form.svelte';
  import { session } from '../api/session.svelte';
  import { site } from '../api/site.svelte';
  import { download } from '../device/download';
  import Button from '../ui/Button.svelte';
  import Note from '../ui/Note.svelte';
  import { copy } from '../ui/share';
  import Sheet from '../ui/Sheet.svelte';
  import { t } from './messages.yaml';
  import PasswordField from './PasswordField.svelte';
  import Secret from './Secret.svelte';

  let { onclose }: { onclose: () => void } = $props();
  let password = $state('');
  let code = $state('');
  const howTo = $derived(t.recoveryUse({ address: site.link('/link') }));

  async function make() {
    ({ code } = await unwrap(api.POST('/api/v1/me/recovery-code/', { body: { password } })));
    if (session.me) session.me = { ...session.me, has_recovery_code: true };
  }

  function saveFile() {
    const lines = [`Tablée · ${t.recoveryCode} · ${session.me?.name}`, code, howTo, ''];
    download('tablee-code.txt', lines.join('\n\n'), 'text/plain;charset=utf-8');
  }
</script>

<Sheet title={t.recoveryCode} {onclose}>
  {#if code}
    <div role="status"><Secret {code} /></div>
    <Note tone="warn">{t.recoveryKeep}</Note>
    <p class="muted">{howTo}</p>
    <div class="cluster">
      <Button small icon="copy" onclick={() => copy(code)}>{t.copy}</Button>
      <Button small icon="download" onclick={saveFile}>{t.saveFile}</Button>
    </div>
    <Button kind="primary" onclick={onclose}>{t.kept}</Button>
  {:else}
    <p>{t.recoveryIntro}</p>
    {#if session.me?.has_recovery_code}<Note tone="warn">{t.recoveryReplaces}</Note>{/if}
    <Form action={t.makeCode} onsubmit={make}>
      {#snippet children(errors)}
        {#if !session.me?.is_guest}<PasswordField bind:value={password} error={errors.password} />{/if}
      {/snippet}
    </Form>
  {/if}
</Sheet>
