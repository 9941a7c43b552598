<script lang="ts">
  import { onMount } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { now } from '../api/time.svelte';
  import { relativeTime } from '../i18n/format';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import Failure from '../ui/Failure.svelte';
  import Icon from '../ui/Icon.svelte';
  import Loading from '../ui/Loading.svelte';
  import Page from '../ui/Page.svelte';
  import Section from '../ui/Section.svelte';
  import { iconOf } from './icons';
  import { t } from './messages.yaml';
  import { inbox, onInboxChange, type Notice } from './store.svelte';

  // What was unread on arrival stays under "New" for the length of the visit.
  const readHere = new SvelteSet<string>();
  const isNew = (notice: Notice) => notice.unread || readHere.has(notice.id);
  const fresh = $derived(inbox.notices?.filter(isNew) ?? []);
  const earlier = $derived(inbox.notices?.filter((notice) => !isNew(notice)) ?? []);

  // Only on arrival and on input, so that a tab left open on this screen does not mark new notices as read.
  function markRead() {
    const ids = inbox.unread.map(({ id }) => id).filter((id) => !readHere.has(id));
    for (const id of ids) readHere.add(id);
    if (ids.length) inbox.markRead(ids).catch(() => undefined); // They stay unread.
  }

  const load = () => inbox.load().then(markRead);

  onMount(() => {
    void load();
    return onInboxChange(() => void inbox.load());
  });
</script>

<svelte:document onpointerdown={markRead} onkeydown={markRead} />

{#snippet list(notices: Notice[], highlighted: boolean)}
  <ul class={['card plain-list', { highlighted }]}>
    {#each notices as notice (notice.id)}
      <li>
        <a href={notice.path}>
          <span class="icon"><Icon name={iconOf(notice.kind)} /></span>
          <span class="words">
            <b>{notice.title}</b>
            <span class="body">{notice.body}</span>
            <span class="where muted">
              {#if notice.place}<span class="place">{notice.place}</span>{/if}
              <time datetime={notice.created_at}>{relativeTime(notice.created_at, now())}</time>
            </span>
          </span>
        </a>
      </li>
    {/each}
  </ul>
{/snippet}

<Page title={t.news} back="/">
  {#snippet actions()}
    <Button kind="quiet" icon="settings" href="/me/notices" label={t.notifications} />
  {/snippet}
  {#if inbox.notices?.length}
    {#if fresh.length}<Section title={t.fresh} count={fresh.length}>{@render list(fresh, true)}</Section>{/if}
    {#if earlier.length}<Section title={t.earlier}>{@render list(earlier, false)}</Section>{/if}
  {:else if inbox.notices}
    <Empty title={t.noNews} text={t.noNewsHelp}>
      <Button icon="bell" href="/me/notices">{t.chooseTransports}</Button>
    </Empty>
  {:else if inbox.failure}
    <Failure error={inbox.failure} retry={load} />
  {:else}
    <Loading />
  {/if}
</Page>

<style>
  ul {
    padding-inline: var(--space-4);
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  a {
    display: flex;
    gap: var(--space-3);
    padding-block: var(--space-3);
    color: var(--ink);
    font-weight: 500;
    text-decoration: none;
  }
  a:active {
    opacity: 0.7;
  }
  .icon {
    display: grid;
    flex: none;
    place-items: center;
    width: 40px;
    height: 40px;
    border-radius: 12px;
    background: var(--sunken);
    color: var(--ink-soft);
  }
  .highlighted .icon {
    background: var(--gold);
    color: var(--on-gold);
  }
  .words {
    display: grid;
    gap: 2px;
    min-width: 0;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  .body {
    font-size: var(--text-s);
  }
  .where {
    display: flex;
    gap: var(--space-2);
    min-width: 0;
    font-size: var(--text-xs);
    white-space: nowrap;
  }
  .place {
    overflow: hidden;
    font-weight: 700;
    text-overflow: ellipsis;
  }
</style>
