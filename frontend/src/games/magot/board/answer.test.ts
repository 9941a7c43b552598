import { expect, test, vi } from 'vitest';
import { afterPaint } from '../../../device/after-paint';
import type { Move } from '../pieces';
import { Answer } from './answer.svelte';

const ANTES: Move[] = [
  { type: 'ante', tokens: [1, 5] },
  { type: 'ante', tokens: [5, 10] },
];
const LEAF: Move = { type: 'play', card: 'leaf' };

function asking(legalMoves: Move[], changes = {}) {
  const catchUp = () => (asked.behind = false);
  const usual = { decision: 4, hint: null as Move | null, confirm: true, behind: false };
  const asked = { ...usual, legalMoves, catchUp, onmove: vi.fn(), ...changes };
  return { asked, answer: new Answer(() => asked) };
}

test('the cheapest ante is ready, and another is paid in ascending order', () => {
  const { asked, answer } = asking(ANTES);
  expect(answer.move).toEqual(ANTES[0]);
  answer.offer = [10, 5];
  answer.press();
  expect(asked.onmove.mock.calls).toEqual([[ANTES[1]]]);
});

test('a half-chosen ante is not paid, and is forgotten at the next decision', () => {
  const { asked, answer } = asking(ANTES);
  answer.offer = [10];
  answer.press();
  expect(asked.onmove).not.toHaveBeenCalled();
  asked.decision++;
  expect(answer.offer).toEqual([1, 5]);
});

test('a hint puts its own coins down, over those already chosen', () => {
  const { asked, answer } = asking(ANTES);
  answer.offer = [1];
  asked.hint = ANTES[1]!;
  expect(answer.move).toEqual(ANTES[1]);
  answer.offer = [1, 5];
  expect(answer.move).toEqual(ANTES[0]);
});

test('a press that began on an earlier position pays nothing', () => {
  const { asked, answer } = asking(ANTES, { behind: true });
  answer.choice.begin();
  asked.behind = false;
  answer.press();
  expect(asked.onmove).not.toHaveBeenCalled();
  answer.choice.begin();
  answer.press();
  expect(asked.onmove).toHaveBeenCalledOnce();
});

test('a tap during the acting catches up and selects, but never plays, even with no second tap', async () => {
  const { asked, answer } = asking([LEAF], { behind: true, confirm: false });
  answer.tap(LEAF);
  expect([asked.behind, answer.move]).toEqual([true, LEAF]); // The selection is painted first.
  await new Promise<void>(afterPaint);
  expect([asked.behind, answer.move, asked.onmove.mock.calls]).toEqual([false, LEAF, []]);
  answer.tap(LEAF);
  expect(asked.onmove.mock.calls).toEqual([[LEAF]]);
});
