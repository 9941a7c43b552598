import { beforeEach, expect, test } from 'vitest';
import { remember } from '../ui/storage';
import { notedSeal, noteSeal } from './seals';

beforeEach(() => remember('seals', null));

test('the first hash seen during a game is the one kept', () => {
  noteSeal({ id: 'a', status: 'playing', seed_hash: 'first' });
  noteSeal({ id: 'a', status: 'playing', seed_hash: 'second' });
  expect(notedSeal('a')).toBe('first');
});

test('a hash seen after the end proves nothing, so it is not kept', () => {
  noteSeal({ id: 'a', status: 'finished', seed_hash: 'late' });
  expect(notedSeal('a')).toBeUndefined();
});

test('the oldest hashes make room, and damaged storage is no obstacle', () => {
  remember('seals', { damaged: true });
  for (let game = 0; game <= 300; game++)
    noteSeal({ id: `${game}`, status: 'playing', seed_hash: `#${game}` });
  expect(['0', '1', '300'].map(notedSeal)).toEqual([undefined, '#1', '#300']);
});
