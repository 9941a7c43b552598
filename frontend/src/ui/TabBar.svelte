<script lang="ts">
  import Icon from './Icon.svelte';
  import { t } from './messages.yaml';
  import { pageState } from './page-state.svelte';

  const TABS = [
    { id: 'play', href: '/', icon: 'dice' },
    { id: 'friends', href: '/friends', icon: 'people' },
    { id: 'me', href: '/me', icon: 'person' },
  ] as const;

  let { current }: { current: keyof typeof pageState.badges } = $props();
</script>

<nav aria-label={t.sections}>
  {#each TABS as { id, href, icon } (id)}
    <a {href} aria-current={id === current ? 'page' : undefined}>
      <span class="pill">
        <Icon name={icon} size={24} />
        {#if pageState.badges[id]}<b aria-hidden="true">{pageState.badges[id]}</b>{/if}
      </span>
      {t[id]}
      {#if pageState.badges[id]}<span class="sr-only">
          ({t.waiting({ count: pageState.badges[id] })})
        </span>{/if}
    </a>
  {/each}
</nav>

<style>
  nav {
    display: flex;
    justify-content: center;
    padding: 0 var(--space-2) env(safe-area-inset-bottom);
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
  a {
    display: grid;
    flex: 0 1 9rem;
    justify-items: center;
    padding: 7px 0 5px;
    border-radius: var(--radius-m);
    color: var(--ink-soft);
    font-size: 0.8125rem;
    text-decoration: none;
    outline-offset: -3px;
  }
  .pill {
    position: relative;
    display: grid;
    padding: 3px 18px;
    border-radius: var(--radius-round);
  }
  [aria-current] {
    color: var(--accent);
  }
  [aria-current] .pill {
    background: var(--accent-soft);
  }
  b {
    position: absolute;
    top: -4px;
    left: 60%;
    min-width: 1.5em;
    padding: 0 0.4em;
    border-radius: var(--radius-round);
    background: var(--accent);
    box-shadow: 0 0 0 2px var(--surface);
    color: var(--on-accent);
    font-size: var(--text-xs);
    line-height: 1.5;
    text-align: center;
  }
  @media (min-width: 900px), (min-width: 560px) and (max-height: 480px) {
    nav {
      position: fixed;
      inset: 0 auto 0 0;
      flex-direction: column;
      gap: var(--space-4);
      width: var(--rail);
      padding: 0 0 0 env(safe-area-inset-left);
      border-top: 0;
      border-right: 1px solid var(--line);
    }
    a {
      flex: none;
    }
  }
</style>
