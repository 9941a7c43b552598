import type { Schema, Table } from '../api/client';

/** By free seat, the invited player that it is shown for. They take a seat with a head start last. */
export function freeSeatsOf({ seats, invited }: Table): Map<number, Schema<'Person'> | undefined> {
  const free = seats.filter(({ kind }) => kind === 'open');
  const inOrder = free.toSorted((a, b) => Number(!!a.head_start) - Number(!!b.head_start));
  return new Map(inOrder.map(({ seat }, index) => [seat, invited[index]]));
}
