/** The requests for seats that I can answer at a table. */
import { api, at, unwrap, type Schema, type Table } from '../api/client';
import { namesAt, otherPeople } from '../api/seats';
import { Live } from './live.svelte';
import { t } from './messages.yaml';

export type Claim = Schema<'TableClaim'>;

export function followClaims(table: () => Table): Live<Claim[]> {
  return new Live(async () => {
    const { id, kind, status, onlooker } = table();
    if (kind === 'daily' || status === 'finished' || onlooker) return [];
    return (await unwrap(api.GET('/api/v1/tables/{id}/claims/', at(id)))).results;
  });
}

export function isForMySeat(table: Table, { seat }: Claim): boolean {
  return table.your_seats.includes(seat);
}

/** Whether it waits for my word, or only for silence. */
export function needsAnswer(table: Table, claim: Claim): boolean {
  return isForMySeat(table, claim) || claim.status === 'asked' || !claim.waits;
}

/** One sentence for all of them. A request for my own seat comes first. */
export function summary(table: Table, claims: Claim[]): string {
  if (claims.some((claim) => isForMySeat(table, claim))) return t.asksForMine;
  const asked = claims.find((claim) => needsAnswer(table, claim));
  const name = namesAt(table)[(asked ?? claims[0])?.seat ?? 0] ?? '';
  return asked ? t.isBack({ name }) : t.willMove({ name });
}

export function canBeClaimed(table: Table): boolean {
  const takesClaims =
    ['casual', 'club'].includes(table.kind) && table.status === 'playing' && !table.onlooker;
  return takesClaims && otherPeople(table).some(({ kind }) => kind === 'human');
}
