<script lang="ts">
  import Field from '../../ui/Field.svelte';
  import type { Newcomer } from './newcomer.svelte';
  import { t } from './words';

  let { newcomer }: { newcomer: Newcomer } = $props();
</script>

<Field
  label={t.name}
  placeholder={t.namePlaceholder}
  autocomplete="given-name"
  autocapitalize="words"
  enterkeyhint="go"
  spellcheck={false}
  error={newcomer.error}
  bind:value={() => newcomer.name, (name) => Object.assign(newcomer, { name, error: null })}
  bind:input={() => newcomer.input, (input) => Object.assign(newcomer, { input })}
/>
