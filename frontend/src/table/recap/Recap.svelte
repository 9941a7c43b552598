<script lang="ts">
  import { onMount } from 'svelte';
  import type { Table } from '../../api/client';

  import Button from '../../ui/Button.svelte';
  import History from '../playback/History.svelte';
  import type { Line } from '../playback/lines';
  import { isPlayed } from '../playback/playback.svelte';
  import { t } from './messages.yaml';

  interface Props {
    table: Table;
    lines: Line[];
    /** Called once it has been on screen long enough to be read. */
    onread: () => void;
    onplay: () => Promise<void>;
    onhistory: () => void;
    onclose: () => void;
  }

  let { table, lines, onread, onplay, onhistory, onclose }: Props = $props();

  /** A round of six players. */
  const MOST = 5;
  const READING_MS = 4000;
  const id = $props.id();

  onMount(() => {
    const timer = setInterval(() => document.hidden || onread(), READING_MS);
    return () => clearInterval(timer);
  });
</script>

<section aria-labelledby={id}>
  <div class="head">
    <h2 {id}>{t.title}</h2>
    {#if lines.some(({ entry }) => isPlayed(entry))}
      <Button small kind="primary" icon="play" onclick={onplay}>{t.play}</Button>
    {/if}
    <Button kind="quiet" icon="close" label={t.close} onclick={onclose} />
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="lines" tabindex="0" role="group" aria-labelledby={id}>
    <History {table} lines={lines.slice(-MOST)} />
    {#if lines.length > MOST}
      <Button small kind="quiet" onclick={onhistory}>{t.earlier({ count: lines.length - MOST })}</Button>
    {/if}
  </div>
</section>

<style>
  section {
    padding: var(--space-1) var(--space-1) 0 var(--space-4);
    border-bottom: 1px solid var(--line);
    background: var(--surface);
  }
  .head {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding-bottom: var(--space-2);
  }
  h2 {
    flex: 1;
    font-size: 1.0625rem;
  }
  .lines {
    max-height: var(--note-room);
    padding: 0 var(--space-3) var(--space-3) 0;
    overflow-y: auto;
    font-size: var(--text-s);
    mask: linear-gradient(to top, transparent, black 14px);
  }
</style>
