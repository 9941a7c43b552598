import { expect, test } from 'vitest';
import { LANGUAGES } from '../../i18n/language';
import { setLanguage } from '../../i18n/messages.svelte';
import mantis from '.';
import type { Event, Heap, View } from './cards';
import { t } from './messages.yaml';
import { position, recordedGames, setting } from './recorded';
import { explainEnding, tell } from './sentences';

function said(you: number | null, ...events: Event[]): string {
  const entry = { seq: 1, kind: 'move', decision: 1, seat: 0, by: 'player', move: null, events };
  return tell(entry, setting(3, you)).join(' ').replaceAll('\u00a0', ' ');
}

function ending(view: Partial<View>, winners: number[], resigned: number[] = []): string {
  const table = setting(3, null);
  for (const seat of resigned) table.players[seat]!.resigned = true;
  return explainEnding(position(view), { scores: [], winners, reason: '' }, table).join(' ');
}

test.each(LANGUAGES)('every entry of real games is told in whole sentences, in %s', async (language) => {
  await setLanguage(language);
  for (const { entries, seats } of recordedGames())
    for (const entry of entries)
      for (const you of [null, 0, 1]) {
        const sentences = tell(entry, setting(seats, you));
        expect(sentences.length).toBeGreaterThan(0);
        for (const sentence of sentences) expect(sentence).toMatch(/^(?!.*(null|undefined))[A-Z1-9].*\.$/);
      }
});

test('a steal is told to the thief, the victim and an onlooker each in their own way', () => {
  const stole: Event = { type: 'stole', seat: 0, target: 1, colour: 'green', count: 3 };
  expect([0, 1, null].map((you) => said(you, stole))).toEqual([
    'You stole from Sam and took 3 green cards.',
    'Léa stole from you and took 3 green cards.',
    'Léa stole from Sam and took 3 green cards.',
  ]);
});

test('French colours agree with their cards, except orange', async () => {
  await setLanguage('fr');
  const scored = { type: 'scored', seat: 0, count: 2, discarded: 0 } as const;
  expect(said(0, { ...scored, colour: 'purple' })).toBe('Tu as marqué 2 cartes violettes.');
  expect(said(1, { ...scored, colour: 'orange' })).toBe('Léa a marqué 2 cartes orange.');
  expect(said(1, { type: 'gave', seat: 0, target: 1, colour: 'blue' })).toBe('Léa t’a donné 1 carte bleue.');
});

test('zero is plural in English and singular in French', async () => {
  expect(t.checkedTurns({ count: 0 })).toMatch(/^0 cards /);
  await setLanguage('fr');
  expect(t.checkedTurns({ count: 0 })).toMatch(/^0 carte /);
});

test('a pile at the target explains the win', () => {
  expect(ending({ piles: [{ red: 4 }, { red: 6, blue: 5 }, {}] }, [1])).toBe(
    'Sam got to the goal of 10 first, with a pile of 11 cards.',
  );
});

test('with an empty deck, the first comparison that parts the players is named', () => {
  const [empty, cause] = [{ deck_count: 0 }, 'The deck ran out before anyone had won.'];
  const level: Heap[] = [{ red: 7 }, { blue: 7 }, {}];
  expect(ending({ ...empty, piles: [{ red: 8 }, { blue: 7 }, {}] }, [0])).toBe(
    `${cause} Léa had the biggest pile: 8 cards.`,
  );
  expect(ending({ ...empty, piles: level, rows: [{ red: 1 }, { pink: 2 }, {}] }, [1])).toBe(
    `${cause} Piles were level at 7. Sam won with the bigger row: 2 cards.`,
  );
  expect(ending({ ...empty, piles: level }, [0, 1])).toBe(
    `${cause} Piles and rows were level, so the win is shared by Léa and Sam.`,
  );
});

test('a smaller pile that wins by its mission is explained', () => {
  const piles: Heap[] = [{ red: 12 }, { blue: 3 }, {}];
  expect(ending({ deck_count: 0, piles, secrets: ['pink', 'blue', 'red'] }, [1])).toContain(
    'Sam won with 3 cards: a finished secret mission comes before the size of a pile.',
  );
});

test('a player who passed the target without their mission is told why that was not enough', () => {
  const piles: Heap[] = [{ red: 12 }, { blue: 10 }, {}];
  expect(ending({ piles, secrets: ['pink', 'blue', 'red'] }, [1])).toBe(
    'Sam was first to have both the 10 cards and the mission. Léa had enough cards, but not the secret mission.',
  );
});

test('a pile that wins with no mission is said to, since nobody had theirs', () => {
  const piles: Heap[] = [{ red: 37 }, { blue: 15 }, {}];
  expect(ending({ deck_count: 0, piles, secrets: ['pink', 'green', 'red'] }, [0])).toBe(
    'The deck ran out before anyone had won. Nobody finished their secret mission. Léa had the biggest pile: 37 cards.',
  );
});

test('a resigned seat that reaches the target is said not to win', () => {
  expect(ending({ piles: [{ red: 10 }, { blue: 4 }, {}] }, [1], [0])).toBe(
    'Léa resigned, and so could not win. Sam had the best pile of the others: 4 cards.',
  );
});

test('a phone that is passed on hides my mission until the end, even while a card is owed on an empty deck', () => {
  const hidden = (view: Partial<View>) => mantis.onlookerView(position(view)).secrets;
  expect(hidden({ deck_count: 0, secrets: [null, 'red', null] })).toEqual([null, null, null]);
  expect(hidden({ secrets: ['blue', 'red', 'pink'] })).toEqual(['blue', 'red', 'pink']);
});
