/** Requests that fill a seat. */
import { api, unwrap, type Schema, type Table } from '../api/client';
import { invitations } from '../api/invitations.svelte';
import { tables } from '../api/tables.svelte';
import { navigate, route } from '../router/router.svelte';

export const LEVELS = ['easy', 'medium', 'hard'] as const;

export type Friend = Schema<'Person'>;
export type Occupant =
  | ({ kind: 'friend' } & Friend)
  | ({ kind: 'profile' } & Schema<'Person'>)
  | { kind: 'bot'; level: (typeof LEVELS)[number] }
  | { kind: 'local'; name: string };

export async function seat({ id }: Table, occupant: Occupant): Promise<void> {
  const params = { path: { id } };
  if (occupant.kind === 'friend') {
    await tables.accept(
      await unwrap(
        api.POST('/api/v1/tables/{id}/invitations/', { params, body: { player_id: occupant.id } }),
      ),
    );
  } else if (occupant.kind === 'bot') {
    await tables.accept(
      await unwrap(api.POST('/api/v1/tables/{id}/bots/', { params, body: { level: occupant.level } })),
    );
  } else {
    const body = occupant.kind === 'profile' ? { profile_id: occupant.id } : { name: occupant.name };
    await tables.accept(await unwrap(api.POST('/api/v1/tables/{id}/locals/', { params, body })));
  }
}

/** Accepts an invitation, for me or a profile of mine, and opens its table if this device plays there. */
export async function sitDown(code: string, body: Partial<Schema<'Acceptance'>> = {}): Promise<void> {
  try {
    const table = await unwrap(
      api.POST('/api/v1/invites/{code}/accept/', { params: { path: { code } }, body }),
    );
    if (table.onlooker) return navigate('/', { replace: true });
    await tables.accept(table);
    navigate(`/tables/${table.id}`, { replace: route.path !== '/' });
  } finally {
    invitations.refresh().catch(() => undefined);
  }
}
