import { expect, test } from 'vitest';
import type { Entry, Table } from '../../api/client';
import type { Game } from '../../games/game';
import type { Replay, Source } from './source';
import { Stage } from './stage.svelte';

const game = { onlookerView: (view) => `${view}, hidden` } as Game;
const entry = (seq: number, kind = 'move') =>
  ({ seq, kind, seat: 0, decision: seq, move: {}, events: [] }) as unknown as Entry;
const copy = (seq: number) =>
  ({ seq, view: `view ${seq}`, decision: seq, waiting_for: [0] }) as unknown as Table;

/** A stage whose replay, of entries 1 to 4, arrives when `deliver` is called. */
function staged(viewer: () => number | null = () => 0) {
  const frames = [1, 2, 3, 4].map((seq) => ({ ...copy(seq), entry: entry(seq) }));
  let deliver = () => {};
  const replay = new Promise<Replay>((resolve) => (deliver = () => resolve({ table: copy(4), frames })));
  const stage = new Stage(game, { replay: () => replay } as unknown as Source, viewer);
  const played: unknown[][] = [];
  const listen = () => stage.queue.listen(async ({ before, after }) => void played.push([before, after]));
  listen();
  return { stage, played, deliver, listen };
}

test('several moves that come at once are played in order, from where the board was', async () => {
  const { stage, played, deliver } = staged();
  stage.follow([entry(3), entry(4)], copy(2), copy(4));
  expect(stage.past?.view).toBe('view 2');
  stage.follow([entry(5)], copy(4), copy(5));
  deliver();
  await expect.poll(() => stage.busy).toBe(false);
  expect(played).toEqual([2, 3, 4].map((seq) => [`view ${seq}`, `view ${seq + 1}`]));
});

test('a pause is not acted out', () => {
  const { stage } = staged();
  stage.follow([entry(3, 'pause')], copy(2), copy(3));
  expect(stage.busy).toBe(false);
});

test('a skipped playback leaves the board at the latest position, even when its frames come late', async () => {
  const { stage, played, deliver } = staged();
  const playback = stage.playSince(1, copy(1));
  stage.stop();
  deliver();
  await playback;
  expect([stage.past, played]).toEqual([null, []]);
});

test('what was fetched for one seat is never played for the next', async () => {
  let viewer = $state(0);
  const { stage, played, deliver, listen } = staged(() => viewer);
  const playback = stage.playSince(1, copy(1));
  viewer = 1;
  expect(stage.past).toBeNull();
  listen();
  deliver();
  await playback;
  expect(played).toEqual([]);
});

test('with no viewer, a step holds neither a seat’s view nor its secret answer', () => {
  const { stage } = staged(() => null);
  stage.follow([entry(3)], copy(2), copy(3));
  expect(stage.queue.step).toMatchObject({
    before: 'view 2, hidden',
    after: 'view 3, hidden',
    entry: { move: null },
  });
});
