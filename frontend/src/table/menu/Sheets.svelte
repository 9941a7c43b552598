<!-- Whichever sheet is open over a table. -->
<script lang="ts" module>
  export type SheetName = 'menu' | 'rules' | 'history' | 'clock' | 'orders' | 'watch' | 'resign';
</script>

<script lang="ts">
  import { tick } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import ClockSheet from '../clock/ClockSheet.svelte';
  import OrdersSheet from '../clock/OrdersSheet.svelte';
  import type { Coaching } from '../learning/coaching.svelte';
  import History from '../stage/History.svelte';
  import { essentials } from '../stage/telling';
  import { told } from '../stage/words';
  import type { Visit } from '../visit.svelte';
  import WatchSheet from '../watch/WatchSheet.svelte';
  import Menu from './Menu.svelte';
  import ResignSheet from './ResignSheet.svelte';
  import { t } from './words';

  let {
    sheet = $bindable(),
    visit,
    coaching,
  }: { sheet: SheetName | null; visit: Visit; coaching: Coaching } = $props();
  const table = $derived(visit.table);
  const playing = $derived(table.status === 'playing');
  const Rules = $derived(visit.stage.game.Rules);
  const open = $derived(sheet !== null);
  const onclose = () => void (sheet = null);

  // A sheet gives the focus back to its opener, which is gone if that was a row of the menu.
  $effect.pre(() => {
    const opener = open ? document.activeElement : null;
    return () => tick().then(() => opener instanceof HTMLElement && opener.focus());
  });
</script>

{#if sheet === 'menu'}
  <Menu {visit} {coaching} onopen={(other) => (sheet = other)} {onclose} />
{:else if sheet === 'rules'}
  <Sheet title={t.rules} {onclose}><Rules options={table.options} /></Sheet>
{:else if sheet === 'history'}
  <Sheet title={told.history} {onclose}>
    <Button small icon="play" href="/tables/{table.id}/replay">{t.replay}</Button>
    <History {table} lines={essentials(visit.lines).toReversed()} dated />
  </Sheet>
{:else if sheet === 'watch'}
  <WatchSheet {table} {onclose} />
{:else if sheet === 'clock' && playing}
  <ClockSheet {table} {onclose} />
{:else if sheet === 'orders' && playing && visit.stage.viewer !== null}
  <OrdersSheet {table} seat={visit.stage.viewer} {onclose} />
{:else if sheet === 'resign' && playing}
  <ResignSheet {table} {onclose} />
{/if}
