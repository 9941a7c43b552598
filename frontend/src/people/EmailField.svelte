<script lang="ts">
  import Field from '../ui/Field.svelte';
  import { t } from './messages.yaml';

  let { value = $bindable(), error }: { value: string; error?: string } = $props();
</script>

<Field type="email" name="email" required autocomplete="email" label={t.email} {error} bind:value />
