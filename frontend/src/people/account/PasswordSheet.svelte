<script lang="ts">
  import Form from '../../api/Form.svelte';
  import Note from '../../ui/Note.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { toast } from '../../ui/toast.svelte';
  import { allauth } from '../allauth';
  import { t as common } from '../messages.yaml';
  import PasswordField from '../PasswordField.svelte';
  import { t } from './messages.yaml';

  let { username, onchange, onclose }: { username: string; onchange: () => unknown; onclose: () => void } =
    $props();
  let current = $state('');
  let chosen = $state('');

  async function change() {
    await allauth('POST', 'account/password/change', { current_password: current, new_password: chosen });
    onchange();
    onclose();
    toast(t.passwordChanged);
  }
</script>

<Sheet title={t.changePassword} {onclose}>
  <Form action={common.save} onsubmit={change}>
    {#snippet children(errors)}
      <input hidden autocomplete="username" value={username} />
      <PasswordField
        name="current_password"
        label={t.currentPassword}
        error={errors.current_password}
        bind:value={current}
      />
      <PasswordField fresh name="new_password" error={errors.new_password} bind:value={chosen} />
      <Note>{t.othersOut}</Note>
    {/snippet}
  </Form>
</Sheet>
