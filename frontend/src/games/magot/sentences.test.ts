import { expect, test } from 'vitest';
import { LANGUAGES } from '../../i18n/language';
import { setLanguage } from '../../i18n/messages.svelte';
import type { Event } from './pieces';
import { recordedGames, seatedAs } from './recorded';
import { explainEnding, sentence, tell, why } from './sentences';

test.each(LANGUAGES)('every entry of a game has its sentences in %s', async (language) => {
  await setLanguage(language);
  for (const { entries, seats } of recordedGames())
    for (const entry of entries) {
      const told = tell(entry, seatedAs(0, seats));
      expect(told.length).toBeGreaterThanOrEqual(Math.max(1, entry.events.length));
      for (const line of told) expect(line).toMatch(/^¡?\p{Lu}(?!.*(undefined|null\b|NaN)).*[.!]$/u);
    }
});

test('a secret answer is told without its choice', () => {
  const entry = { seq: 2, kind: 'move', decision: 1, seat: 1, by: 'player', events: [] };
  expect(tell({ ...entry, move: { type: 'play', card: 'leaf' } }, seatedAs(0, 2))).toEqual([
    'Sam has chosen.',
  ]);
});

test('one line says why an exchange went as it did', async () => {
  expect(why(['leaf', 'needle', 'leaf'], 'leaf', 'numbers')).toBe('Two leaves beat one needle: numbers win.');
  expect(why(['leaf', 'stone', 'leaf', 'stone'], 'leaf', 'beats')).toBe(
    'Two against two. The leaf wraps the stone.',
  );
  await setLanguage('fr');
  expect(why(['stone', 'needle', 'leaf', 'stone'], 'stone', 'numbers')).toBe(
    'Deux cailloux battent une aiguille et une feuille\u00a0: le nombre gagne.',
  );
});

test('a tie says who paid how much', () => {
  const tie = (...payers: number[]): Event => ({
    type: 'tie',
    leaders: [0, 1],
    payments: payers.map((seat) => ({ seat, token: 10 })),
    again: true,
  });
  expect(sentence(tie(0, 1), seatedAs(1, 3), [])).toBe(
    'A tie costs each their biggest coin: 10 from Léa and 10 from you.',
  );
  expect(sentence(tie(1), seatedAs(1, 3), [])).toBe(
    'You and Léa tie. Whoever has coins pays their biggest: 10 from you.',
  );
  expect(sentence(tie(), seatedAs(null, 3), [])).toBe('Léa and Sam tie, with no coin to pay.');
});

test('the ending explains loot that went to nobody', () => {
  const { view } = recordedGames()[2].entries.at(-1)!;
  const result = { scores: [100, 60], winners: [0], reason: 'bag_empty' };
  expect(explainEnding({ ...view, loot: [5, 25] }, result, seatedAs(1, 2))).toEqual([
    'The bag is empty, and Léa has the richest purse: 100, ahead by 40.',
    expect.stringContaining('its loot of 30 goes to nobody'),
  ]);
  expect(explainEnding({ ...view, loot: [] }, result, seatedAs(1, 2))).toHaveLength(1);
});

test('the ending explains a shared win, and a richer player who resigned', () => {
  const { view } = recordedGames()[3].entries.at(-1)!;
  const result = { scores: [50, 50, 90], winners: [0, 1], reason: 'bag_empty' };
  expect(explainEnding(view, result, seatedAs(0, 3, [2]))).toEqual([
    'The bag is empty, and you and Sam share the win with 50 each.',
    'Purses of players who resigned do not count.',
  ]);
});

test('loot that nobody wins stays on the table only if the game goes on', () => {
  const carry: Event = { type: 'carry', drawn: [5], loot: [5, 25] };
  const told = (...events: Event[]) =>
    tell({ seq: 9, kind: 'move', decision: 4, seat: 0, by: 'player', move: null, events }, seatedAs(0, 2));
  expect(told(carry)).toEqual([
    'No cards left to settle it: nobody wins, and a loot of 30 stays on the table.',
  ]);
  expect(told(carry, { type: 'over', unclaimed: [5, 25] })).toEqual([
    'No cards left to settle it: nobody wins the last round.',
    'The bag is empty: the game is over, and a loot of 30 goes to nobody.',
  ]);
});
