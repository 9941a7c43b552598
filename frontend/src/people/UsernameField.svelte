<script lang="ts">
  import Field from '../ui/Field.svelte';
  import { t } from './messages.yaml';

  interface Props {
    value: string;
    label?: string;
    help?: string;
    error?: string;
    /** Whether it is somebody else's, which a password manager must not fill in. */
    foreign?: boolean;
  }

  let { value = $bindable(), label, help, error, foreign = false }: Props = $props();
</script>

<Field
  name="username"
  required
  label={label ?? t.username}
  {help}
  {error}
  autocomplete={foreign ? 'off' : 'username'}
  autocapitalize="none"
  spellcheck={false}
  bind:value
/>
