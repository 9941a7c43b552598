/** My profile on the server, and what this device knows that belongs in it. */
import { api, ask, type Schema } from '../api/client';
import { session } from '../api/session.svelte';

export function deviceTimeZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

export async function changeProfile(body: Schema<'PatchedProfile'>): Promise<void> {
  session.me = await ask(api.PATCH('/api/v1/me/', { body }));
}
