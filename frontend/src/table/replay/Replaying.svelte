<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { canBeRetried, retry } from '../../analysis/retry';
  import { t as analysis } from '../../analysis/retry.messages.yaml';
  import { allows } from '../../api/courtesies';
  import { reader } from '../../api/seats';
  import { session } from '../../api/session.svelte';
  import { tables } from '../../api/tables.svelte';
  import type { Game } from '../../games/game';
  import { gameName } from '../../games/registry';
  import { route } from '../../router/router.svelte';
  import Button from '../../ui/Button.svelte';
  import { pageState } from '../../ui/page-state.svelte';
  import Frame from '../frame/Frame.svelte';
  import Heading from '../frame/Heading.svelte';
  import LastLine from '../frame/LastLine.svelte';
  import BoardBox from '../playback/BoardBox.svelte';
  import History from '../playback/History.svelte';
  import { latestOutcome, withoutRedundant, linesOf } from '../playback/lines';
  import { Playback } from '../playback/playback.svelte';
  import type { Replay, Source } from '../playback/source';
  import { t as watch } from '../watch/messages.yaml';
  import WatchSheet from '../watch/WatchSheet.svelte';
  import Controls from './Controls.svelte';
  import { t } from './messages.yaml';
  import { ReplayPlayer } from './player.svelte';

  interface Props {
    replay: Replay;
    game: Game;
    source: Source;
    /** The address of the game itself. */
    base: string;
    /** Whether it is seen from a seat, and not through a link or by an onlooker. */
    mine: boolean;
    /** The watch link that it was opened by. */
    code?: string;
  }

  let { replay, game, source, base, mine, code }: Props = $props();

  const table = $derived(replay.table);
  const entries = $derived(replay.frames.map(({ entry }) => entry));
  const playback = untrack(() => new Playback(game, source, () => reader(table)));
  const moment = Number(route.query('play'));
  const opensAfter = moment ? moment - 1 : Number(route.query('seq'));
  const player = new ReplayPlayer(
    () => replay.frames,
    playback,
    untrack(() => entries).findLastIndex(({ seq }) => seq <= opensAfter),
  );
  let sharing = $state(false);

  const lines = $derived(linesOf(entries, table, game));
  const shown = $derived(lines.filter(({ entry }) => entry.seq <= playback.shownUpTo));
  const description = $derived(latestOutcome(lines.filter(({ entry }) => entry === entries[player.index])));

  const frame = $derived(replay.frames[player.index]);

  function tryAgain() {
    const seq = frame?.entry.seq;
    player.pause();
    return retry({ id: table.id, code, seq, back: `${base}/replay?seq=${seq}` });
  }

  onMount(() => {
    pageState.title = `${t.replay} · ${gameName(table.game)}`;
    if (moment) player.playOne();
    return () => player.pause();
  });
</script>

<Frame back={{ href: base, label: t.back }}>
  {#snippet head()}
    <Heading {table} text={t.replay} />
    {#if session.me && canBeRetried(table)}
      <Button small kind="quiet" disabled={!frame?.waiting_for.length} onclick={tryAgain}>
        {analysis.tryFromHere}
      </Button>
    {/if}
    {#if mine && table.status === 'finished' && allows(table, 'watch_link')}
      <Button kind="quiet" icon="share" label={watch.shareReplay} onclick={() => (sharing = true)} />
    {/if}
  {/snippet}

  <BoardBox {table} {playback} {entries} />

  {#snippet side()}
    <History {table} lines={withoutRedundant(shown).toReversed()} />
  {/snippet}

  {#snippet dock()}
    <Controls {player} {description}><LastLine text={latestOutcome(shown.slice(-1))} /></Controls>
  {/snippet}
</Frame>

{#if sharing}<WatchSheet table={tables.get(table.id) ?? table} onclose={() => (sharing = false)} />{/if}
