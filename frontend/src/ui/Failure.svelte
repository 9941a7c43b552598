<script lang="ts">
  import Button from './Button.svelte';
  import Empty from './Empty.svelte';
  import { t } from './messages.yaml';
  import { errorMessage } from './toast.svelte';

  let { error, retry }: { error: unknown; retry?: () => unknown } = $props();
</script>

<div role="alert">
  <Empty title={t.failed} text={errorMessage(error)} avatar="crab">
    {#if retry}<Button icon="refresh" onclick={() => retry()}>{t.retry}</Button>{/if}
  </Empty>
</div>

<style>
  div {
    margin-block: auto;
  }
</style>
