<!-- One tap to the most urgent of the other tables that wait for me. -->
<script lang="ts">
  import { outbox } from '../../api/outbox.svelte';
  import { tables } from '../../api/tables.svelte';
  import Button from '../../ui/Button.svelte';
  import { t } from './messages.yaml';

  let { from }: { from: string } = $props();
  const others = $derived(tables.waiting.filter(({ id }) => id !== from && !outbox.holds(id)));
</script>

{#if others[0]}
  <span>
    <Button small kind="primary" href="/tables/{others[0].id}" data-replace>
      {t.nextTable({ count: others.length })}
    </Button>
  </span>
{/if}

<style>
  span {
    flex: none;
    max-width: 45%;
    padding: 0 var(--space-1) 3px;
  }
</style>
