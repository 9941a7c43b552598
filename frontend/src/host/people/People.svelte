<script lang="ts">
  import { api } from '../../api/client';
  import { Resource } from '../../api/resource';
  import { socket } from '../../api/socket.svelte';
  import Note from '../../ui/Note.svelte';
  import Section from '../../ui/Section.svelte';
  import HostPage from '../HostPage.svelte';
  import { asHost } from '../proof.svelte';
  import { t } from './messages.yaml';
  import ReportCard from './ReportCard.svelte';
  import Search from './Search.svelte';

  const reports = new Resource(() => asHost(() => api.GET('/api/v1/host/reports/')));
  let search = $state<{ refresh: () => Promise<void> }>();

  $effect(() => socket.on('notice', reports.refresh));
</script>

<HostPage title={t.title} resource={reports}>
  {#snippet children({ results, next })}
    {#if results.length}
      <Section title={t.reports} count={next ? undefined : results.length}>
        {#each results as report (report.id)}
          <ReportCard {report} onchange={() => Promise.all([reports.refresh(), search?.refresh()])} />
        {/each}
      </Section>
    {:else}
      <Note tone="good" icon="check">{t.noReports}</Note>
    {/if}
    <Section title={t.players}><Search bind:this={search} /></Section>
  {/snippet}
</HostPage>
