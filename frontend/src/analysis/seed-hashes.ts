/** Saves the seed's hash while a game runs, so that the server can't show another one afterwards. */
import type { Table } from '../api/client';
import { readStored, writeStored } from '../device/storage';

const KEPT = 300;

type SavedHash = [table: string, hash: string];

function savedHashes(): SavedHash[] {
  const stored = readStored<unknown>('seals', []);
  return Array.isArray(stored) ? stored.filter(Array.isArray).map(([id, hash]) => [id, hash]) : [];
}

export function savedSeedHash(tableId: string): string | undefined {
  return savedHashes().find(([id]) => id === tableId)?.[1];
}

export function saveSeedHash({ id, status, seed_hash }: Pick<Table, 'id' | 'status' | 'seed_hash'>): void {
  if (status === 'playing' && seed_hash && !savedSeedHash(id))
    writeStored('seals', [[id, seed_hash], ...savedHashes()].slice(0, KEPT));
}
