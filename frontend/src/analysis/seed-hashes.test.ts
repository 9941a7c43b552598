import { beforeEach, expect, test } from 'vitest';
import { writeStored } from '../device/storage';
import { savedSeedHash, saveSeedHash } from './seed-hashes';

beforeEach(() => writeStored('seals', null));

test('the first hash seen during a game is the one kept', () => {
  saveSeedHash({ id: 'a', status: 'playing', seed_hash: 'first' });
  saveSeedHash({ id: 'a', status: 'playing', seed_hash: 'second' });
  expect(savedSeedHash('a')).toBe('first');
});

test('a hash seen after the end proves nothing, so it is not kept', () => {
  saveSeedHash({ id: 'a', status: 'finished', seed_hash: 'late' });
  expect(savedSeedHash('a')).toBeUndefined();
});

test('the oldest hashes make room, and damaged storage is no obstacle', () => {
  writeStored('seals', { damaged: true });
  for (let game = 0; game <= 300; game++)
    saveSeedHash({ id: `${game}`, status: 'playing', seed_hash: `#${game}` });
  expect(['0', '1', '300'].map(savedSeedHash)).toEqual([undefined, '#1', '#300']);
});
