<!-- A link to pass on: as a QR code, as text, and by the phone's own sharing. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';
  import { reachOf } from './link-reach';
  import { t } from './messages.yaml';
  import Qr from './Qr.svelte';
  import { canShare, copy, share } from './share';

  interface Props {
    url: string;
    qrLabel: string;
    /** Goes with the link when it is shared. */
    message?: string;
    /** Shown under the QR code. */
    children?: Snippet;
  }

  let { url, qrLabel, message, children }: Props = $props();
  const reach = $derived(reachOf(url));
</script>

<div class="stack">
  <div class="buttons">
    {#if canShare()}
      <Button kind="primary" icon="share" onclick={() => share(url, message)}>{t.share}</Button>
      <Button icon="copy" onclick={() => copy(url)}>{t.copy}</Button>
    {:else}
      <Button kind="primary" icon="copy" onclick={() => copy(url)}>{t.copyLink}</Button>
    {/if}
  </div>
  {#if reach !== 'anywhere'}
    <p class="reach muted">{reach === 'wifi' ? t.onlyThisWifi : t.onlyThisComputer}</p>
  {/if}
  <Qr text={url} label={qrLabel} size={176} />
  {@render children?.()}
  <input readonly value={url} aria-label={t.link} onfocus={(event) => event.currentTarget.select()} />
</div>

<style>
  input {
    width: 100%;
    min-height: var(--tap);
    padding-inline: var(--space-3);
    border: 0;
    border-radius: var(--radius-s);
    background: var(--sunken);
    text-align: center;
    text-overflow: ellipsis;
  }
  .reach {
    font-size: var(--text-s);
    text-align: center;
  }
  .buttons {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 8rem), 1fr));
    gap: var(--space-3);
    margin-bottom: var(--space-1);
  }
</style>
