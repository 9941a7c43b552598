<!-- The frame of a screen: its title, the way back, and at the bottom its main action and the tab bar. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import { t } from './messages.yaml';
  import { pageState } from './page-state.svelte';
  import TabBar from './TabBar.svelte';

  interface Props {
    title: string;
    /** Where the back button leads when the screen was opened directly. */
    back?: string;
    tab?: keyof typeof pageState.badges;
    /** Uses the width of a tablet or a desktop. */
    wide?: boolean;
    actions?: Snippet;
    footer?: Snippet;
    children: Snippet;
  }

  let { title, back, tab, wide = false, actions, footer, children }: Props = $props();

  $effect(() => {
    pageState.title = title;
  });
</script>

<div class={['page', { wide, tabbed: tab }]}>
  <header>
    <div class="column bar">
      {#if back}<Button kind="quiet" icon="back" label={t.back} href={back} data-back class="back" />{/if}
      <h1 tabindex="-1">{title}</h1>
      {@render actions?.()}
    </div>
  </header>
  <main class="column">{@render children()}</main>
  {#if footer || tab}
    <div class="dock">
      {#if footer}<footer><div class="stack">{@render footer()}</div></footer>{/if}
      {#if tab}<TabBar current={tab} />{/if}
    </div>
  {/if}
</div>

<style>
  .page {
    --rail: calc(88px + env(safe-area-inset-left));
    display: flex;
    flex-direction: column;
    min-height: 100dvh;
  }
  .column {
    width: 100%;
    max-width: 38rem;
    margin-inline: auto;
    padding-inline: max(var(--space-4), env(safe-area-inset-left), env(safe-area-inset-right));
  }
  .wide .column {
    max-width: 64rem;
  }
  header {
    position: sticky;
    top: 0;
    z-index: 5;
    padding-top: calc(var(--top-inset) + 12px);
    background: var(--ground);
  }
  /* A decorative checked border. */
  header::before {
    content: '';
    position: absolute;
    inset: 0 0 auto;
    height: calc(var(--top-inset) + 12px);
    background:
      repeating-linear-gradient(90deg, #c8432380 0 6px, transparent 6px 12px),
      repeating-linear-gradient(#c8432380 0 6px, transparent 6px 12px), light-dark(#fffcf5, #3a2a22);
  }
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1);
    min-height: 56px;
  }
  .bar :global(.back) {
    margin-left: -12px;
  }
  h1 {
    flex: 1 1 min-content;
    min-width: 0;
    padding-block: var(--space-1);
    font-size: clamp(1.25rem, 6.2vw, var(--text-xl));
  }
  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-5);
    padding-block: var(--space-2) var(--space-6);
  }
  .dock {
    position: sticky;
    bottom: 0;
    z-index: 5;
  }
  footer {
    padding: var(--space-4);
    background: linear-gradient(transparent, var(--ground) var(--space-4));
  }
  footer:last-child {
    padding-bottom: max(var(--space-4), env(safe-area-inset-bottom));
  }
  footer > div {
    max-width: 26rem;
    margin-inline: auto;
  }
  @media (min-width: 900px), (min-width: 560px) and (max-height: 480px) {
    .tabbed {
      padding-left: var(--rail);
    }
  }
  @media (min-width: 900px) and (min-height: 600px) {
    .bar {
      min-height: 84px;
    }
    h1 {
      font-size: var(--text-xxl);
    }
  }
  /* On a phone on its side, or with large text, the bars would leave no room. */
  @media (max-height: 30em) {
    header {
      position: relative;
    }
    footer {
      padding-block: var(--space-2);
    }
  }
</style>
