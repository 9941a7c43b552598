<!-- "Try it again". With the `table`, it hides itself where the server would refuse. -->
<script lang="ts">
  import type { Table } from '../api/client';
  import { session } from '../api/session.svelte';
  import Button from '../ui/Button.svelte';
  import { canBeRetried, retry, type RetryFrom } from './retry';
  import { t } from './retry.messages.yaml';

  interface Props extends RetryFrom {
    seq: number;
    table?: Table;
  }

  let { table, ...from }: Props = $props();
</script>

{#if session.me && (!table || canBeRetried(table))}
  <Button small icon="refresh" onclick={() => retry(from)}>{t.tryAgain}</Button>
{/if}
