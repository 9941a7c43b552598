<!-- A screen's two buttons. On a TV they show only just after a pointer has moved, or with the focus. -->
<script lang="ts">
  import { toggleFullScreen } from '../device/full-screen';
  import Button from '../ui/Button.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import { t } from './messages.yaml';

  const SHOWN_MS = 3000;

  let { unpair, always = false }: { unpair: () => Promise<void>; always?: boolean } = $props();
  let asking = $state(false);
  let awake = $state(false);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function wake() {
    awake = true;
    clearTimeout(timer);
    timer = setTimeout(() => (awake = false), SHOWN_MS);
  }
</script>

<svelte:document onpointermove={wake} onpointerdown={wake} />

<aside class={{ asleep: !awake && !always && !asking }} aria-label={t.controls}>
  {#if document.fullscreenEnabled}<Button icon="tv" label={t.fullScreen} onclick={toggleFullScreen} />{/if}
  <Button icon="leave" label={t.unpairThis} onclick={() => (asking = true)} />
</aside>
<Confirm
  bind:open={asking}
  danger
  title={t.unpairThis}
  text={t.unpairThisText}
  action={t.unpair}
  onconfirm={unpair}
/>

<style>
  aside {
    position: fixed;
    bottom: var(--space-3);
    left: var(--space-3);
    z-index: 45;
    display: flex;
    gap: var(--space-2);
    transition: opacity 300ms;
  }
  .asleep:not(:has(:focus-visible)) {
    opacity: 0;
  }
  :global(body:has(> .asleep) > main) {
    cursor: none;
  }
</style>
