<script lang="ts">
  import { api, unwrap } from '../../api/client';
  import { Resource } from '../../api/resource';
  import { site } from '../../api/site.svelte';
  import { now } from '../../api/time.svelte';
  import WhenLoaded from '../../api/WhenLoaded.svelte';
  import { duration } from '../../i18n/format';
  import Button from '../../ui/Button.svelte';
  import Note from '../../ui/Note.svelte';
  import Qr from '../../ui/Qr.svelte';
  import { copy } from '../../ui/share';
  import Sheet from '../../ui/Sheet.svelte';
  import { t as common } from '../messages.yaml';
  import Secret from '../Secret.svelte';
  import { t } from './messages.yaml';

  let { onclose }: { onclose: () => void } = $props();
  const link = new Resource(() => unwrap(api.POST('/api/v1/me/link-codes/')));
</script>

<Sheet title={t.link} {onclose}>
  <WhenLoaded resource={link}>
    {#snippet children({ code, expires_at })}
      {const left = $derived((Date.parse(expires_at) - now()) / 1000)}
      {#if left > 0}
        <p>{t.linkHelp({ address: site.link('/link') })}</p>
        <Qr text={site.link(`/link#${code}`)} label={t.qr} size={168} />
        <div class="code">
          <Secret {code} />
          <Button icon="copy" label={common.copy} onclick={() => copy(code)} />
        </div>
        <p class="muted">{t.good({ left: duration(left) })}</p>
      {:else}
        <Note tone="warn" icon="clock">{t.expired}</Note>
        <Button kind="primary" icon="refresh" onclick={link.refresh}>{t.again}</Button>
      {/if}
    {/snippet}
  </WhenLoaded>
</Sheet>

<style>
  .code {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: var(--space-2);
  }
</style>
