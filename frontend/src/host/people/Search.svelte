<script lang="ts" module>
  /** Kept while the host looks at one player and comes back. */
  const asked = $state({ name: '', among: 'everyone' as 'everyone' | 'suspended' });
</script>

<script lang="ts">
  import { api } from '../../api/client';
  import { Resource } from '../../api/resource';
  import WhenLoaded from '../../api/WhenLoaded.svelte';
  import Button from '../../ui/Button.svelte';
  import Chips from '../../ui/Chips.svelte';
  import Field from '../../ui/Field.svelte';
  import Note from '../../ui/Note.svelte';
  import { errorMessage } from '../../ui/toast.svelte';
  import { asHost } from '../proof.svelte';
  import { t } from './messages.yaml';
  import PlayerRow from './PlayerRow.svelte';

  const TYPING_PAUSE_MS = 250;

  function fetchFrom(offset: number) {
    const query = { name: asked.name, suspended: asked.among === 'suspended', offset };
    return asHost(() => api.GET('/api/v1/host/players/', { params: { query } }));
  }

  const found = new Resource(() => fetchFrom(0));
  export const refresh = found.refresh;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function ask(change: Partial<typeof asked>) {
    Object.assign(asked, change);
    clearTimeout(timer);
    timer = setTimeout(refresh, TYPING_PAUSE_MS);
  }

  function showMore() {
    return found.run(async () => {
      const shown = found.value?.results ?? [];
      const { results, next } = await fetchFrom(shown.length);
      const more = results.filter(({ id }) => !shown.some((one) => one.id === id));
      return { results: [...shown, ...more], next };
    });
  }
</script>

<Field
  label={t.find}
  help={t.findHelp}
  type="search"
  autocomplete="off"
  maxlength={200}
  bind:value={() => asked.name, (name) => ask({ name })}
/>
<Chips
  label={t.show}
  hideLabel
  choices={[
    { value: 'everyone', label: t.everyone },
    { value: 'suspended', label: t.onlySuspended },
  ]}
  bind:value={() => asked.among, (among) => ask({ among })}
/>
<WhenLoaded resource={found}>
  {#snippet children({ results, next })}
    {#if found.error}
      <Note tone="danger">{errorMessage(found.error)}</Note>
    {:else if results.length}
      <div class="card">
        {#each results as player (player.id)}<PlayerRow {player} />{/each}
      </div>
      {#if next}<Button onclick={showMore}>{t.more}</Button>{/if}
    {:else}
      <p class="muted" role="status">{asked.name.trim() ? t.nobody : t.nobodySuspended}</p>
    {/if}
  {/snippet}
</WhenLoaded>
