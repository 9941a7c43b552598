import { expect, test } from 'vitest';
import { withCoin } from './ante';

const PURSE = [1, 1, 5, 10, 10];

test('a coin fills a free place', () => {
  expect(withCoin([1], 10, PURSE, 2)).toEqual([1, 10]);
});

test('a full offer gives back its oldest coin of another value', () => {
  expect(withCoin([10, 1, 5], 10, PURSE, 3)).toEqual([10, 5, 10]);
});

test('no coin is offered that the purse lacks', () => {
  expect(withCoin([5], 5, PURSE, 2)).toEqual([5]);
  expect(withCoin([1], 25, PURSE, 2)).toEqual([1]);
});
