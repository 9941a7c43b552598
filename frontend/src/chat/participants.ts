import type { Table } from '../api/client';
import { namesAt } from '../api/seats';
import { session } from '../api/session.svelte';
import type { Person } from './conversation.svelte';

/** The ids of those who can read what I say at this table. */
export function otherParticipants(table: Table): string[] {
  const ids = [table.host, ...table.seats.map(({ player_id }) => player_id)];
  return ids.filter((id): id is string => id !== null && id !== session.me?.id);
}

/** The name on their seat, which is numbered if two players share it. A host may have no seat. */
export function nameOf(table: Table, { id, name }: Person): string {
  const seat = table.seats.find(({ kind, player_id }) => kind === 'human' && player_id === id);
  return namesAt(table)[seat?.seat ?? -1] ?? name;
}
