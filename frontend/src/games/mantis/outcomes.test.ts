import { expect, test } from 'vitest';
import type { Event } from './cards';
import { outcomesOf } from './outcomes';
import { recordedGames } from './recorded';

function outcomeOf([, outcome, sequel]: Event[]) {
  if (outcome?.type === 'scored') return { kind: 'score', count: outcome.count };
  if (outcome?.type === 'stole') return { kind: 'steal', count: outcome.count };
  return { kind: outcome?.type === 'discarded' ? 'discard' : sequel ? 'penalty' : 'miss', count: 0 };
}

test('what the board promises for a colour is what the rules then do', () => {
  const kinds = new Set();
  for (const { entries, options } of recordedGames())
    for (const [index, { events }] of entries.entries()) {
      const [turned] = events;
      if (turned?.type !== 'turned') continue;
      const promised = outcomesOf(entries[index - 1]!.view, options, turned.seat, turned.target);
      expect(promised).toContainEqual({ colour: turned.card.face, ...outcomeOf(events) });
      kinds.add(outcomeOf(events).kind);
    }
  expect(kinds).toEqual(new Set(['score', 'steal', 'miss', 'penalty', 'discard']));
});
