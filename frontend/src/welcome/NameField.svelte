<script lang="ts">
  import Field from '../ui/Field.svelte';
  import type { GuestForm } from './guest-form.svelte';
  import { t } from './messages.yaml';

  let { guestForm }: { guestForm: GuestForm } = $props();
</script>

<Field
  label={t.name}
  placeholder={t.namePlaceholder}
  autocomplete="given-name"
  autocapitalize="words"
  enterkeyhint="go"
  spellcheck={false}
  error={guestForm.error}
  bind:value={() => guestForm.name, (name) => Object.assign(guestForm, { name, error: null })}
  bind:input={() => guestForm.input, (input) => Object.assign(guestForm, { input })}
/>
