<script lang="ts">
  import { api, at, unwrap } from '../../api/client';
  import NotLoaded from '../../api/NotLoaded.svelte';
  import { session } from '../../api/session.svelte';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Section from '../../ui/Section.svelte';
  import { growingList } from '../growing-list.svelte';
  import { t } from '../messages.yaml';
  import Reactions from './Reactions.svelte';
  import { withMyReaction, type Entry, type Reaction } from './reactions';
  import Result from './Result.svelte';

  const AT_FIRST = 5;

  let { id }: { id: string } = $props();

  const feed = growingList(
    () => id,
    () => unwrap(api.GET('/api/v1/clubs/{id}/feed/', at(id))),
    AT_FIRST,
  );

  function react(entry_id: string, reaction: Reaction | null) {
    const edited = (entries: Entry[], edit: (entry: Entry) => Entry) =>
      entries.map((entry) => (entry.id === entry_id ? edit(entry) : entry));
    void feed.saved.change(
      ({ results, next }) => ({
        results: edited(results, (entry) => withMyReaction(entry, reaction, session.me?.name ?? '')),
        next,
      }),
      async ({ results, next }) => {
        const call = { params: { path: { id, entry_id } }, body: { reaction } };
        const saved = await unwrap(api.PUT('/api/v1/clubs/{id}/feed/{entry_id}/reaction/', call));
        return { results: edited(results, () => saved), next };
      },
    );
  }
</script>

<Section title={t.feed.title}>
  {#if feed.shown}
    {#each feed.shown as entry (entry.id)}
      <article class="card">
        <Result clubId={id} {entry} />
        <Reactions {entry} onreact={(reaction) => react(entry.id, reaction)} />
      </article>
    {:else}
      <p class="muted">{t.feed.none}</p>
    {/each}
    {#if feed.hasMore}<Button kind="quiet" icon="down" onclick={feed.grow}>{t.feed.more}</Button>{/if}
  {:else if feed.saved.error}
    <Failure error={feed.saved.error} retry={feed.saved.refresh} />
  {:else}
    <NotLoaded />
  {/if}
</Section>

<style>
  article {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding-block: var(--space-1) var(--space-3);
  }
</style>
