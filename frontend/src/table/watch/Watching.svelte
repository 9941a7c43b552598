<!-- A watched game. On a wide screen it is laid out to be read from across a room. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { Table } from '../../api/client';
  import { isSlow, lateNames } from '../../api/seats';
  import { site } from '../../api/site.svelte';
  import { toggleFullScreen } from '../../device/full-screen';
  import { isScreen } from '../../device/screen';
  import { keepAwake } from '../../device/wake-lock';
  import type { Game } from '../../games/game';
  import { gameName } from '../../games/registry';
  import { Sitting } from '../../tournaments/at-table/sitting.svelte';
  import Strip from '../../tournaments/at-table/Strip.svelte';
  import Remind from '../../notices/Remind.svelte';
  import Button from '../../ui/Button.svelte';
  import { pageState } from '../../ui/page-state.svelte';
  import Qr from '../../ui/Qr.svelte';
  import Countdown from '../clock/Countdown.svelte';
  import { t as clock } from '../clock/messages.yaml';
  import AnalysisLinks from '../ending/AnalysisLinks.svelte';
  import Ending from '../ending/Ending.svelte';
  import Banner from '../frame/Banner.svelte';
  import { provideBanners } from '../frame/banners.svelte';
  import Frame, { WIDE } from '../frame/Frame.svelte';
  import Heading from '../frame/Heading.svelte';
  import LastLine from '../frame/LastLine.svelte';
  import { statusOf } from '../frame/status';
  import SeriesScore from '../menu/SeriesScore.svelte';
  import Announcer from '../playback/Announcer.svelte';
  import BoardBox from '../playback/BoardBox.svelte';
  import History from '../playback/History.svelte';
  import { latestOutcome, withoutRedundant, linesOf } from '../playback/lines';
  import { isLive, Playback } from '../playback/playback.svelte';
  import type { Feed } from './feed';
  import FollowRematch from './FollowRematch.svelte';
  import { t } from './messages.yaml';
  import { wayBack } from './way-back';

  /** `base` is the address of this screen. */
  let { base, feed, table, game }: { base: string; feed: Feed; table: Table; game: Game } = $props();

  const opening = untrack(() => table);
  const playback = untrack(() => new Playback(game, feed.source, () => null));
  const sitting = opening.onlooker && opening.tournament_id ? new Sitting(() => table) : null;
  provideBanners();
  const wide = new MediaQuery(WIDE);

  const back = $derived(wayBack(table));
  const status = $derived(statusOf(table));
  const lines = $derived(linesOf(feed.log.entries, table, game));
  const shown = $derived(lines.filter(({ entry }) => entry.seq <= playback.shownUpTo));
  const late = $derived(isSlow(table) ? lateNames(table) : []);
  const playing = $derived(table.status === 'playing');
  const resultShown = $derived(!playing && !playback.busy);

  onMount(() => {
    pageState.title = `${gameName(table.game)} · ${t.watching}`;
    feed.onchange = (entries, before, after) => {
      if (!document.hidden && entries.every(isLive)) playback.follow(entries, before, after);
    };
    return () => playback.stop();
  });

  $effect(() => (playing && wide.current ? keepAwake() : undefined));
</script>

<Frame {back} tv={wide.current}>
  {#snippet head()}
    <Heading {table} text={status.text} faces={status.faces} />
    <Countdown {table} />
    {#if playing && !isScreen}<Button kind="quiet" icon="play" label={t.replay} href="{base}/replay" />{/if}
    {#if document.fullscreenEnabled && !isScreen}
      <Button kind="quiet" icon="tv" label={t.fullScreen} onclick={toggleFullScreen} />
    {/if}
  {/snippet}

  {#snippet notes()}
    {#if sitting}<Strip {sitting} />{/if}
    {#if table.frozen}<Banner kind="frozen" icon="pause" tone="good" text={clock.frozen} />{/if}
  {/snippet}

  <BoardBox {table} {playback} entries={feed.log.entries} tv={wide.current} covered={resultShown} />
  {#if resultShown}
    <Ending {table} {game} fresh={opening.status === 'playing'}>
      {#key table.rematch_watch_code}
        {#if table.rematch_watch_code}<FollowRematch code={table.rematch_watch_code} />{/if}
      {/key}
      {#if table.onlooker}<Button kind="primary" wide href={back.href}>{back.label}</Button>{/if}
      {#if !isScreen}<AnalysisLinks {base} />{/if}
    </Ending>
  {/if}
  <Announcer {lines} after={opening.seq} />

  {#snippet side()}
    <SeriesScore {table} />
    <History {table} lines={withoutRedundant(shown).slice(-8).toReversed()} />
  {/snippet}

  {#snippet bar()}
    {#if wide.current && !table.onlooker}
      <div class="scan">
        <Qr text={site.link(base)} label={t.qr} size={132} />
        <p>{t.scan}</p>
      </div>
    {:else}
      <LastLine text={latestOutcome(shown)} />
      {#if late.length}<span class="remind"><Remind names={late} {table} /></span>{/if}
    {/if}
  {/snippet}
</Frame>

<style>
  .remind {
    flex: none;
  }
  .scan {
    display: grid;
    flex: 1;
    grid-template-columns: max(96px, 17dvh) 1fr;
    align-items: center;
    gap: 2dvh;
    padding: 2dvh 1dvh;
    color: var(--ink-soft);
    font-size: max(1rem, 2.4dvh);
    font-weight: 700;
    line-height: 1.2;
  }
  .scan :global(svg) {
    width: 100%;
  }
</style>
