<script lang="ts">
  import { onMount } from 'svelte';
  import { allows } from '../../api/courtesies';
  import { gameSpecs } from '../../api/games.svelte';
  import { lateNames, mySeats, namesAt, otherPeople, people } from '../../api/seats';
  import { preferences } from '../../device/preferences.svelte';
  import { isScreen } from '../../device/screen';
  import { gameName } from '../../games/registry';
  import { t as seen } from '../../games/common/seen.messages.yaml';
  import Remind from '../../notices/Remind.svelte';
  import ReadAloudSwitch from '../../read-aloud/ReadAloudSwitch.svelte';
  import { t as rescue } from '../../rescue/messages.yaml';
  import { canBeClaimed } from '../../rescue/table-claims';
  import Row from '../../ui/Row.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { t as clock } from '../clock/messages.yaml';
  import type { TableController } from '../controller.svelte';
  import type { Guidance } from '../learning/guidance.svelte';
  import HintsSwitch from '../learning/HintsSwitch.svelte';
  import { t as learning } from '../learning/messages.yaml';
  import { t as log } from '../playback/messages.yaml';
  import RetryRows from '../retry/RetryRows.svelte';
  import { t as phone } from '../shared-phone/messages.yaml';
  import { t as watch } from '../watch/messages.yaml';
  import { t } from './messages.yaml';
  import SeriesScore from './SeriesScore.svelte';
  import type { SheetName } from './sheet-name';

  interface Props {
    controller: TableController;
    guidance: Guidance;
    /** Only while "Read aloud" is on. */
    sayMySecret?: { title: string; detail: string; onclick: () => void };
    onopen: (sheet: SheetName) => void;
    onclose: () => void;
  }

  let { controller, guidance, sayMySecret, onopen, onclose }: Props = $props();
  const table = $derived(controller.table);
  const playing = $derived(table.status === 'playing');
  const mine = $derived(playing ? mySeats(table) : []);
  const late = $derived(lateNames(table));
  const hasClockSheet = $derived(
    playing && (table.turn_seconds !== null || otherPeople(table).length > 0 || allows(table, 'pause')),
  );
  const takesOrders = $derived(!isScreen && Boolean(gameSpecs.get(table.game)?.orders.length));

  // With no network, the stored list of games is used.
  onMount(() => void gameSpecs.refresh().catch(() => null));

  function peek(seat: number) {
    controller.handover.askToLook(seat);
    onclose();
  }
</script>

<Sheet title={gameName(table.game)} {onclose}>
  <SeriesScore {table} />
  {#if table.retry}<RetryRows {table} />{/if}
  <div class="card">
    {#if controller.handover.hasSecrets && controller.handover.passTo === null && controller.handover.owner === null}
      {#each mine as { seat } (seat)}
        <Row icon="eye" title={phone.peek({ name: namesAt(table)[seat] ?? '' })} onclick={() => peek(seat)} />
      {/each}
    {/if}
    {#if sayMySecret}<Row icon="sound" {...sayMySecret} />{/if}
    {#if late.length && !isScreen}<Remind row names={late} {table} />{/if}
    <Row icon="book" title={t.rules} onclick={() => onopen('rules')} />
    {#if controller.playback.game.Practice && !isScreen}
      <Row icon="bulb" title={learning.practice} href="/practice/{table.game}?next=/tables/{table.id}" />
    {/if}
    <Row icon="dice" title={log.history} onclick={() => onopen('history')} />
    {#if controller.playback.game.Seen}<Row
        icon="search"
        title={seen.title}
        onclick={() => onopen('seen')}
      />{/if}
    {#if hasClockSheet && !isScreen}<Row
        icon="clock"
        title={clock.clock}
        onclick={() => onopen('clock')}
      />{/if}
    {#if takesOrders && mine.some(({ seat }) => seat === controller.handover.owner) && otherPeople(table).length}
      <Row icon="edit" title={clock.orders} detail={clock.ordersHelp} onclick={() => onopen('orders')} />
    {/if}
    {#if allows(table, 'watch_link') && !isScreen}
      <Row
        icon={playing ? 'tv' : 'share'}
        title={playing ? watch.link : watch.shareReplay}
        detail={table.watch_code ? watch.linkIsOpen : undefined}
        onclick={() => onopen('watch')}
      />{/if}
    {#if canBeClaimed(table)}<Row icon="phone" title={rescue.lostPhone} onclick={() => onopen('lost')} />{/if}
  </div>
  <div class="card stack">
    <ReadAloudSwitch />
    <Switch label={t.sound} bind:checked={preferences.sound} />
    {#if 'vibrate' in navigator}<Switch label={t.vibration} bind:checked={preferences.vibration} />{/if}
    {#if mine.length}
      <Switch label={t.confirm} bind:checked={preferences.confirm} />
      <Switch label={learning.tips} help={learning.tipsHelp} bind:checked={guidance.guided} />
      {#if people(table).length > 1 && allows(table, 'hints')}<HintsSwitch {table} />{/if}
    {/if}
  </div>
  {#if mine.length && !isScreen}
    <div class="card"><Row danger icon="flag" title={t.resign} onclick={() => onopen('resign')} /></div>
  {/if}
</Sheet>
