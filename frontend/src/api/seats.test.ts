import { expect, test } from 'vitest';
import { distinct } from './seats';

test('names that read alike are numbered, whatever their case or Unicode form', () => {
  expect(distinct(['Léa', 'Sam', 'le\u0301a'])).toEqual(['Léa 1', 'Sam', 'le\u0301a 2']);
});

test('a number that another player already goes by is passed over', () => {
  expect(distinct(['Léa', 'Léa 1', 'Léa'])).toEqual(['Léa 2', 'Léa 1', 'Léa 3']);
});
