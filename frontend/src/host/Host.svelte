<script lang="ts">
  import { api } from '../api/client';
  import { Resource } from '../api/resource';
  import Button from '../ui/Button.svelte';
  import Note from '../ui/Note.svelte';
  import Section from '../ui/Section.svelte';
  import { errorMessage } from '../ui/toast.svelte';
  import FindingRow from './FindingRow.svelte';
  import HostPage from './HostPage.svelte';
  import { t } from './messages.yaml';
  import { asHost } from './proof.svelte';

  const STATES = ['problem', 'advice', 'good'] as const;
  const site = new Resource(() => asHost(() => api.GET('/api/v1/host/')));
</script>

<HostPage title={t.title} back="/me" resource={site}>
  {#snippet actions()}
    <Button kind="quiet" icon="refresh" label={t.checkAgain} onclick={site.refresh} />
  {/snippet}
  {#snippet children({ findings })}
    {#if site.error}
      <Note tone="danger">{errorMessage(site.error)}</Note>
    {:else if !findings.some(({ state }) => state === 'problem')}
      <Note tone="good" icon="check">{t.allWell}</Note>
    {/if}
    {#each STATES as state (state)}
      {const found = $derived(findings.filter((finding) => finding.state === state))}
      {#if found.length}
        <Section title={t.states[state]} count={state === 'problem' ? found.length : undefined}>
          <div class="card">
            {#each found as finding (finding.id)}<FindingRow {finding} />{/each}
          </div>
        </Section>
      {/if}
    {/each}
  {/snippet}
</HostPage>
