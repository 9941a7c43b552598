<!-- Where a test mail goes. -->
<script lang="ts">
  import Field from '../ui/Field.svelte';
  import { t } from './messages.yaml';

  let { value = $bindable(), error }: { value: string; error: string | undefined } = $props();
</script>

<Field type="email" name="to" required autocomplete="email" label={t.mail.to} {error} bind:value />
