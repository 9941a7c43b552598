import { expect, test } from 'vitest';
import vector from '../../../../tests/vectors/chance.json';
import { Chance, seedHash } from './chance';

test('the hash of a seed is the one the server shows', () => {
  expect(seedHash(vector.seed)).toBe(vector.seed_hash);
});

test('numbers, shuffles and dice come out as on the server', () => {
  const numbers = new Chance(vector.seed);
  const dice = new Chance(vector.seed);
  expect(vector.below_1000.map(() => numbers.below(1000))).toEqual(vector.below_1000);
  expect(new Chance(vector.seed).shuffled([0, 1, 2, 3, 4, 5, 6, 7, 8, 9])).toEqual(vector.shuffle_0_to_9);
  expect(vector.two_dice.map(() => dice.twoDice())).toEqual(vector.two_dice);
});
