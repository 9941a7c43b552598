/** The seed's hash, as this device saw it while the game was running. Later, the server can't take it back. */
import type { Table } from '../api/client';
import { recall, remember } from '../ui/storage';

const KEPT = 300;

type Seal = [table: string, hash: string];

function seals(): Seal[] {
  const stored = recall<unknown>('seals', []);
  return Array.isArray(stored) ? stored.filter(Array.isArray).map(([id, hash]) => [id, hash]) : [];
}

export function notedSeal(tableId: string): string | undefined {
  return seals().find(([id]) => id === tableId)?.[1];
}

export function noteSeal({ id, status, seed_hash }: Pick<Table, 'id' | 'status' | 'seed_hash'>): void {
  if (status === 'playing' && seed_hash && !notedSeal(id))
    remember('seals', [[id, seed_hash], ...seals()].slice(0, KEPT));
}
