<!-- A person in a list. Tapping their name opens the actions for them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import { t } from './messages.yaml';
  import type { Person } from './store.svelte';

  interface Props {
    player: Person;
    detail?: string | null;
    online?: boolean;
    onopen: () => void;
    children?: Snippet;
  }

  let { player, detail, online = false, onopen, children }: Props = $props();
</script>

<li>
  <button type="button" aria-haspopup="dialog" onclick={onopen}>
    <span class={['face', { online }]}><Avatar avatar={player.avatar} size={44} /></span>
    <span class="words">
      <b><bdi>{player.name}</bdi></b>
      {#if online || detail}
        <span class="muted">
          {#if online}<em>{t.online}</em>{/if}
          <bdi>{detail}</bdi>
        </span>
      {/if}
    </span>
  </button>
  {@render children?.()}
</li>

<style>
  li,
  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  li {
    flex-wrap: wrap;
    justify-content: end;
    padding-block: var(--space-2);
  }
  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }
  button {
    flex: 1 1 7rem;
    gap: var(--space-3);
    min-width: 0;
    text-align: start;
  }
  .face {
    position: relative;
    display: grid;
    flex: none;
  }
  .online::after {
    content: '';
    position: absolute;
    inset: auto -2px -2px auto;
    width: 16px;
    height: 16px;
    border: 3px solid var(--surface);
    border-radius: 50%;
    background: light-dark(#1f9d6b, #5fe0a8);
  }
  .words {
    display: grid;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  em {
    margin-inline-end: 0.3em;
    color: var(--good);
    font-style: normal;
    font-weight: 700;
  }
  /* The name needs the room, and the button keeps its own name for screen readers. */
  @media (max-width: 22em) {
    li > :global(.button > svg + span) {
      display: none;
    }
  }
</style>
