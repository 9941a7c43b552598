<!-- A running or finished game, as a player sees it. -->
<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import type { Table } from '../api/client';
  import type { Game } from '../games/game';
  import { gameCard } from '../games/registry';
  import Hint from '../story/Hint.svelte';
  import Button from '../ui/Button.svelte';
  import { frame } from '../ui/frame.svelte';
  import { sound, vibrate } from '../ui/sound';
  import ClockNotes from './clock/ClockNotes.svelte';
  import Countdown from './clock/Countdown.svelte';
  import Afterwards from './ending/Afterwards.svelte';
  import Ending from './ending/Ending.svelte';
  import Bar from './frame/Bar.svelte';
  import Frame from './frame/Frame.svelte';
  import Heading from './frame/Heading.svelte';
  import NextTable from './frame/NextTable.svelte';
  import Offers from './frame/Offers.svelte';
  import { statusOf } from './frame/status';
  import { t } from './frame/words';
  import { Coaching } from './learning/coaching.svelte';
  import LearningNotes from './learning/LearningNotes.svelte';
  import Sheets, { type SheetName } from './menu/Sheets.svelte';
  import PassCover from './phone/PassCover.svelte';
  import { t as phone } from './phone/words';
  import Recap from './recap/Recap.svelte';
  import { isSlow, settingOf } from './seating';
  import Announcer from './stage/Announcer.svelte';
  import BoardBox from './stage/BoardBox.svelte';
  import History from './stage/History.svelte';
  import { brief, essentials } from './stage/telling';
  import { Visit } from './visit.svelte';

  /** `first` is the copy that the screen opens on. */
  let { first, game }: { first: Table; game: Game } = $props();

  const visit = untrack(() => new Visit(first, game));
  const { stage, handover, log } = visit;
  const coaching = new Coaching(() => visit.table);
  const opening = visit.table;

  let sheet = $state<SheetName | null>(null);
  let celebrated = $state(false);
  let resultHidden = $state(false);

  const table = $derived(visit.table);
  const over = $derived(table.status === 'finished');
  const status = $derived(statusOf(table, handover.next));
  const calling = $derived(status.calling && !visit.recapping);
  const shown = $derived(visit.lines.filter(({ entry }) => entry.seq <= stage.shownUpTo));
  const resultShown = $derived(over && !stage.busy && !resultHidden && !visit.recapping);
  const passTo = $derived(visit.recapping ? null : handover.passTo);
  const needed = $derived(over || status.calling);
  const next = $derived(handover.next);

  onMount(() => {
    keepFocus();
    return visit.begin();
  });

  $effect(() => {
    frame.title = gameCard(table.game)?.name ?? t.table;
  });

  // With no secrets to cover, a shared board turns to the next player once it has shown the last move.
  $effect(() => {
    if (handover.guarded || next === null || stage.busy) return;
    if (next !== stage.viewer || next !== table.you)
      untrack(() => handover.give(next)).catch(() => undefined);
  });

  $effect(() => {
    void [stage.viewer, visit.missed.length, visit.recapping];
    tick().then(keepFocus);
  });

  let rungFor = opening.decision;
  $effect(() => {
    if (!calling || stage.busy || rungFor === table.decision) return;
    rungFor = table.decision;
    sound('turn');
    vibrate([20, 60, 20]);
  });

  /** When what held the focus has gone, the keyboard starts again from the top of the table. */
  function keepFocus() {
    if (document.activeElement === document.body)
      document.querySelector('h1')?.focus({ preventScroll: true });
  }

  /** No animation may keep a player from their board. */
  function hurry(event: MouseEvent) {
    const onBoard = event
      .composedPath()
      .some((node) => node instanceof Element && node.matches('main > .stage'));
    if (onBoard && (over || (calling && !visit.facing && !handover.guarded))) stage.stop();
  }
</script>

<svelte:document onclick={hurry} />

<Frame back={{ href: '/', label: t.home }} {calling} shielded={visit.shielded}>
  {#snippet head()}
    {#if visit.recapping}
      <Heading {table} text={t.recapping} />
      <Button small kind="quiet" onclick={() => stage.stop()}>{t.skip}</Button>
    {:else}
      <Heading {table} text={status.text} faces={status.faces} />
      <Countdown {table} onclick={() => (sheet = 'clock')} />
    {/if}
    <Button kind="quiet" icon="more" label={t.menu} onclick={() => (sheet = 'menu')} />
  {/snippet}

  {#snippet notes()}
    {#if !over}<ClockNotes {table} />{/if}
    {#if visit.missed.length && !visit.recapping}
      <Recap
        {table}
        lines={visit.missed}
        onread={() => visit.bookmark.see(log.latest)}
        onplay={() => visit.playRecap()}
        onhistory={() => (sheet = 'history')}
        onclose={() => visit.closeRecap()}
      />
    {:else if !over && !visit.recapping}
      <LearningNotes {visit} {coaching} />
    {/if}
  {/snippet}

  <BoardBox
    {table}
    {stage}
    entries={log.entries}
    legalMoves={visit.legalMoves}
    pending={visit.pending}
    hint={visit.hint}
    guided={coaching.guided}
    veiled={visit.settingUp}
    covered={resultShown}
    onmove={(move) => visit.play(move)}
  />
  {#if resultShown}
    <Ending {table} {game} fresh={!celebrated && (opening.status === 'playing' || visit.missed.length > 0)}>
      <Afterwards {table} onboard={() => (resultHidden = celebrated = true)} />
    </Ending>
  {/if}
  <Announcer lines={visit.lines} after={opening.seq} />

  {#snippet side()}
    <History {table} lines={essentials(shown).toReversed()} />
  {/snippet}

  {#snippet dock()}
    {#if passTo !== null}
      <PassCover {table} seat={passTo} ontake={() => handover.give(passTo)} />
    {/if}
    {#if visit.moved && isSlow(opening)}
      <Offers
        {table}
        idle={!needed && !stage.busy && !visit.pending}
        {needed}
        onorders={() => (sheet = 'orders')}
      />
    {/if}
  {/snippet}

  {#snippet bar()}
    <Bar {table} line={brief(shown.at(-1))} onhistory={() => (sheet = 'history')}>
      {#if table.hints && calling && visit.facing}
        <Hint {table} {game} setting={settingOf(table, table.you)} onhint={(move) => (visit.hint = move)} />
      {/if}
      {#if handover.guarded && stage.viewer !== null}
        <Button kind="quiet" icon="lock" label={phone.hide} onclick={() => handover.cover()} />
      {/if}
      {#if over && resultHidden}
        <Button small icon="trophy" onclick={() => (resultHidden = false)}>{t.result}</Button>
      {:else if !status.calling}
        <NextTable from={table.id} />
      {/if}
    </Bar>
  {/snippet}
</Frame>

<Sheets bind:sheet {visit} {coaching} />
