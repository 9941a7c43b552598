<script lang="ts">
  import Field from '../ui/Field.svelte';
  import { t } from './messages.yaml';

  interface Props {
    value: string;
    /** Whether it is a new password. */
    fresh?: boolean;
    name?: string;
    label?: string;
    error?: string;
  }

  let { value = $bindable(), fresh = false, name = 'password', label, error }: Props = $props();
</script>

<Field
  type="password"
  required
  {name}
  {error}
  label={label ?? (fresh ? t.newPassword : t.password)}
  help={fresh ? t.passwordHelp : undefined}
  autocomplete={fresh ? 'new-password' : 'current-password'}
  autocapitalize="none"
  spellcheck={false}
  bind:value
/>
