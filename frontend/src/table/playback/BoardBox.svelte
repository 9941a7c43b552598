<!-- A game's board, on a stage. With no `onmove` it is only looked at. -->
<script lang="ts">
  import type { Entry, Table } from '../../api/client';
  import { preferences } from '../../device/preferences.svelte';
  import { settingOf } from '../../games/setting';
  import type { Playback } from './playback.svelte';

  interface Props {
    table: Table;
    playback: Playback;
    entries: Entry[];
    legalMoves?: unknown[];
    pending?: unknown;
    hint?: unknown;
    guided?: boolean;
    tv?: boolean;
    /** Something else lies over it. */
    covered?: boolean;
    /** Not shown yet, so that a set-up does not start from its own end. */
    veiled?: boolean;
    onmove?: (move: unknown) => void;
  }

  let {
    table,
    playback,
    entries,
    legalMoves = [],
    pending = null,
    hint = null,
    guided = false,
    tv = false,
    covered = false,
    veiled = false,
    onmove = () => undefined,
  }: Props = $props();

  const Board = $derived(playback.game.Board);
  const position = $derived(playback.past ?? table);
  const view = $derived(playback.visible(position.view));
  const last = $derived(entries.findLast(({ seq, events }) => events.length && seq <= position.seq) ?? null);
  const setting = $derived(settingOf(table, playback.viewer));
  // Who resigned later had not done so yet.
  const players = $derived(
    setting.players.map((player) => {
      const later = entries.some(
        (one) => one.kind === 'resign' && one.seat === player.seat && one.seq > position.seq,
      );
      return playback.past ? { ...player, autopilot: false, resigned: player.resigned && !later } : player;
    }),
  );
</script>

<div class={['box', { veiled }]} inert={covered}>
  {#key playback.queue}
    <Board
      {players}
      you={setting.you}
      options={setting.options}
      {view}
      {last}
      decision={position.decision}
      waitingFor={position.waiting_for}
      {legalMoves}
      {pending}
      {hint}
      result={position.waiting_for.length ? null : table.result}
      {tv}
      {guided}
      confirm={preferences.confirm}
      queue={playback.queue}
      {onmove}
    />
  {/key}
</div>

<style>
  .box {
    position: absolute;
    inset: 0;
    overflow: hidden;
    container-type: size;
    isolation: isolate;
  }
  .veiled {
    opacity: 0;
  }
</style>
