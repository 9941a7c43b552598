/** The ways to fill a seat. */
import { api, ask, type Table } from '../../api/client';
import { invitations } from '../../api/invitations.svelte';
import { tables } from '../../api/tables.svelte';
import { navigate, route } from '../router.svelte';

export const LEVELS = ['easy', 'medium', 'hard'] as const;

export type Sitter =
  | { kind: 'friend'; id: string; name: string; avatar: string }
  | { kind: 'bot'; level: (typeof LEVELS)[number] }
  | { kind: 'local'; name: string };

export async function seat({ id }: Table, sitter: Sitter): Promise<void> {
  const params = { path: { id } };
  if (sitter.kind === 'friend') {
    await tables.accept(
      await ask(api.POST('/api/v1/tables/{id}/invitations/', { params, body: { player_id: sitter.id } })),
    );
  } else if (sitter.kind === 'bot') {
    await tables.accept(
      await ask(api.POST('/api/v1/tables/{id}/bots/', { params, body: { level: sitter.level } })),
    );
  } else {
    await tables.accept(
      await ask(api.POST('/api/v1/tables/{id}/locals/', { params, body: { name: sitter.name } })),
    );
  }
}

/** Accepts an invitation, and opens its table. */
export async function sitDown(code: string): Promise<void> {
  try {
    const table = await ask(api.POST('/api/v1/invites/{code}/accept/', { params: { path: { code } } }));
    await tables.accept(table);
    navigate(`/tables/${table.id}`, { replace: route.path !== '/' });
  } finally {
    invitations.refresh().catch(() => undefined);
  }
}

/** A table's code, in halves that are easier to read out. */
export function spaced(code: string): string {
  return code.replace(/^.{5}/, '$& ');
}
