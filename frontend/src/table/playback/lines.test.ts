import { expect, test } from 'vitest';
import type { Entry, Table } from '../../api/client';
import type { Game } from '../../games/game';
import { setLanguage } from '../../i18n/messages.svelte';
import { latestOutcome, linesOf } from './lines';

const table = { seats: [], your_seats: [], you: null, options: {} } as unknown as Table;
const game = {
  tell: ({ events }) => (events.length ? events : ['Sam has chosen.']),
  tellOutcome: ({ events }) => events.slice(-1),
} as Partial<Game<unknown, unknown, string>> as Game<unknown, unknown, string>;

function bottomLine(...moves: string[][]): string {
  const entries = moves.map((events, seq) => ({ seq, kind: 'move', seat: null, events }) as unknown as Entry);
  return latestOutcome(linesOf(entries, table, game as Game));
}

test('an entry is put into words once, and again for a new name, reader or language', async () => {
  const entries = [{ seq: 1, kind: 'resign', seat: 0, events: [] }] as unknown as Entry[];
  const silent = { tell: () => [] } as unknown as Game;
  const line = (name: string, you: number | null = null) =>
    linesOf(entries, { ...table, you, seats: [{ seat: 0, name }] } as Table, silent)[0];
  expect(line('Sam')).toBe(line('Sam'));
  const told = [line('Sam'), line('Zoé'), line('Zoé', 0)];
  await setLanguage('fr');
  expect(new Set([...told, line('Zoé', 0)].map((one) => one?.sentences.join())).size).toBe(4);
});

test('the bottom line gives a long move’s outcome, and keeps it while the next answers are secret', () => {
  const long = ['Léa shows the stone, and so does Sam. '.repeat(4), 'Léa wins the loot: 9!'];
  expect(bottomLine(long)).toBe('Léa wins the loot: 9!');
  expect(bottomLine(long, [])).toBe('Léa wins the loot: 9!');
  expect(bottomLine([])).toBe('Sam has chosen.');
});
