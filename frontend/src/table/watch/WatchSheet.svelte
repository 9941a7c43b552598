<!-- Makes, shows and revokes a table's watch link. Once the game is over, the link leads to its replay. -->
<script lang="ts">
  import type { Table } from '../../api/client';
  import { site } from '../../api/site.svelte';
  import Button from '../../ui/Button.svelte';
  import ShareLink from '../../ui/ShareLink.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { toast } from '../../ui/toast.svelte';
  import { openWatchLink, revokeWatchLink } from '../requests';
  import { t } from './messages.yaml';

  let { table, onclose }: { table: Table; onclose: () => void } = $props();
  const over = $derived(table.status === 'finished');

  async function revoke() {
    await revokeWatchLink(table);
    toast(t.revoked);
  }
</script>

<Sheet title={over ? t.shareReplay : t.link} {onclose}>
  <p>{over ? t.replayText : t.linkText}</p>
  {#if table.watch_code}
    <ShareLink url={site.link(`/watch/${table.watch_code}${over ? '/replay' : ''}`)} qrLabel={t.qr} />
  {/if}
  <Button
    kind={table.watch_code ? 'danger' : 'primary'}
    icon={table.watch_code ? 'block' : 'link'}
    onclick={() => (table.watch_code ? revoke() : openWatchLink(table))}
  >
    {table.watch_code ? t.revoke : t.create}
  </Button>
</Sheet>
