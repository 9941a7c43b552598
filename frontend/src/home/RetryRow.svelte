<!-- The way back to a practice game that was left unfinished. Only the latest one is offered. -->
<script lang="ts">
  import { tables } from '../api/tables.svelte';
  import { gameName } from '../games/registry';
  import Row from '../ui/Row.svelte';
  import { t } from './messages.yaml';

  const retries = $derived(tables.all.filter(({ kind }) => kind === 'retry'));
  const [latest] = $derived(retries.toSorted((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at)));
</script>

{#if latest?.status === 'playing'}
  <div class="card">
    <Row icon="refresh" title={t.practice} detail={gameName(latest.game)} href="/tables/{latest.id}" />
  </div>
{/if}
