/** Changes my profile on the server. */
import { api, unwrap, type Schema } from '../api/client';
import { session } from '../api/session.svelte';

export function deviceTimeZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

export async function changeProfile(body: Schema<'PatchedProfile'>): Promise<void> {
  session.me = await unwrap(api.PATCH('/api/v1/me/', { body }));
}
