<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { tables } from '../../api/tables.svelte';
  import type { Game } from '../../games/game';
  import { gameCard } from '../../games/registry';
  import { route } from '../../shell/router.svelte';
  import Button from '../../ui/Button.svelte';
  import { frame } from '../../ui/frame.svelte';
  import Frame from '../frame/Frame.svelte';
  import Heading from '../frame/Heading.svelte';
  import LastLine from '../frame/LastLine.svelte';
  import { reader } from '../seating';
  import BoardBox from '../stage/BoardBox.svelte';
  import History from '../stage/History.svelte';
  import type { Replay, Source } from '../stage/source';
  import { Stage } from '../stage/stage.svelte';
  import { brief, essentials, linesOf } from '../stage/telling';
  import WatchSheet from '../watch/WatchSheet.svelte';
  import { t as watch } from '../watch/words';
  import Controls from './Controls.svelte';
  import { ReplayPlayer } from './player.svelte';
  import { t } from './words';

  interface Props {
    replay: Replay;
    game: Game;
    source: Source;
    /** The address of the game itself. */
    base: string;
    /** Whether it is seen from a seat, and not through a link. */
    mine: boolean;
  }

  let { replay, game, source, base, mine }: Props = $props();

  const { table, frames } = untrack(() => replay);
  const entries = frames.map(({ entry }) => entry);
  const stage = untrack(() => new Stage(game, source, () => reader(table)));
  const wanted = Number(route.query('seq'));
  const player = new ReplayPlayer(
    frames,
    stage,
    entries.findLastIndex(({ seq }) => seq <= wanted),
  );
  let sharing = $state(false);

  const lines = $derived(linesOf(entries, table, game));
  const shown = $derived(lines.filter(({ entry }) => entry.seq <= stage.shownUpTo));
  const told = $derived(brief(lines.find(({ entry }) => entry === entries[player.index])));

  onMount(() => {
    frame.title = `${t.replay} · ${gameCard(table.game)?.name}`;
    return () => player.pause();
  });
</script>

<Frame back={{ href: base, label: t.back }}>
  {#snippet head()}
    <Heading {table} text={t.replay} />
    {#if mine && table.status === 'finished'}
      <Button kind="quiet" icon="share" label={watch.shareReplay} onclick={() => (sharing = true)} />
    {/if}
  {/snippet}

  <BoardBox {table} {stage} {entries} />

  {#snippet side()}
    <History {table} lines={essentials(shown).toReversed()} />
  {/snippet}

  {#snippet dock()}
    <Controls {player} {told}><LastLine text={brief(shown.at(-1))} /></Controls>
  {/snippet}
</Frame>

{#if sharing}<WatchSheet table={tables.get(table.id) ?? table} onclose={() => (sharing = false)} />{/if}
