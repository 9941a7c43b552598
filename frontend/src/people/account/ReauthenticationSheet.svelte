<script lang="ts">
  import Form from '../../api/Form.svelte';
  import Button from '../../ui/Button.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { allauth } from '../allauth';
  import { usePasskey } from '../passkeys';
  import PasswordField from '../PasswordField.svelte';
  import { t } from './messages.yaml';

  let { answer, byPasskey }: { answer: (proved: boolean) => void; byPasskey: boolean } = $props();
  let password = $state('');
  const proved = () => answer(true);
</script>

<Sheet title={t.proveTitle} onclose={() => answer(false)}>
  <Form action={t.prove} onsubmit={() => allauth('POST', 'auth/reauthenticate', { password }).then(proved)}>
    {#snippet children(errors)}<PasswordField bind:value={password} error={errors.password} />{/snippet}
  </Form>
  {#if byPasskey}
    <Button icon="key" onclick={() => usePasskey('reauthenticate').then(proved)}>{t.byPasskey}</Button>
  {/if}
</Sheet>
