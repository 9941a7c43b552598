/** Changes my profile on the server. */
import { api, unwrap, type Schema } from '../api/client';
import { Saved } from '../api/saved.svelte';
import { session, type Me } from '../api/session.svelte';

export async function changeProfile(body: Schema<'PatchedProfile'>): Promise<void> {
  session.me = await unwrap(api.PATCH('/api/v1/me/', { body }));
}

/** My profile as its controls show it. */
export const profile = new Saved<Me | null>(
  () => session.refresh(),
  () => session.me,
);

/** For a control: the change shows at once, and goes if it is not saved. */
export function setInProfile(change: Schema<'PatchedProfile'>): Promise<void> {
  return profile.change(
    (me) => me && ({ ...me, ...change } as Me),
    () => changeProfile(change).then(() => session.me),
  );
}
