/** Starts a practice game from a position of a finished one. */
import { api, at, unwrap, type Table } from '../api/client';
import { tables } from '../api/tables.svelte';
import { navigate } from '../router/router.svelte';

export interface RetryFrom {
  /** The finished game, or the practice game that is to start over. */
  id: string;
  /** The watch link, if the game was opened by one. */
  code?: string;
  /** The position is the one after this entry of the log. */
  seq?: number;
  /** By default my own, or else one that is asked. */
  seat?: number | null;
  /** Where the way back leads, if not to the game's review. */
  back?: string;
}

/** Not while others may still play the same cards. */
export function canBeRetried(table: Table): boolean {
  return table.status === 'finished' && table.seed !== null;
}

export async function retry({ id, code, seq, seat, back }: RetryFrom): Promise<void> {
  const body = { seq, seat };
  const table = await unwrap(
    code
      ? api.POST('/api/v1/watch/{code}/retry/', { params: { path: { code } }, body })
      : api.POST('/api/v1/tables/{id}/retry/', { ...at(id), body }),
  );
  await tables.accept(table);
  const next = back ?? (code && `/watch/${encodeURIComponent(code)}/review`);
  const query = next ? `?next=${encodeURIComponent(next)}` : '';
  navigate(`/tables/${table.id}${query}`, { replace: seq === undefined });
}
