import { expect, test } from 'vitest';
import { Choice, sameMove } from './choice.svelte';

const [LEFT, RIGHT] = [
  { type: 'go', to: 0 },
  { type: 'go', to: 1 },
];

function asking(confirm = true) {
  const played: unknown[] = [];
  const asked = {
    decision: 1,
    legalMoves: [LEFT, RIGHT],
    confirm,
    onmove: (move: unknown) => played.push(move),
  };
  return { asked, played, choice: new Choice(() => asked) };
}

test('moves are the same whatever the order of their keys, but not of their lists', () => {
  const ante = { type: 'ante', tokens: [1, 5] };
  const others = [
    { type: 'ante', tokens: [5, 1] },
    { type: 'ante', tokens: [1, 5, 5] },
    { type: 'ante' },
    null,
  ];
  expect(sameMove(ante, { tokens: [1, 5], type: 'ante' })).toBe(true);
  expect(others.filter((other) => sameMove(ante, other) || sameMove(other, ante))).toEqual([]);
});

test('a move takes two taps in a row, or one if the player wants no second', () => {
  const [careful, quick] = [asking(), asking(false)];
  for (const move of [LEFT, RIGHT, { to: 1, type: 'go' }]) careful.choice.tap(move);
  quick.choice.tap(LEFT);
  expect([careful.played, quick.played]).toEqual([[RIGHT], [LEFT]]);
});

test('a choice does not outlive its decision, or its move', () => {
  const { asked, played, choice } = asking();
  choice.tap(LEFT);
  asked.decision = 2;
  choice.tap(LEFT);
  asked.legalMoves = [RIGHT];
  choice.play();
  expect(played).toEqual([]);
});
