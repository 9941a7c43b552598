/** The host's routes want a recent password. Call them as `await asHost(() => api.PUT(…))`, under a `HostPage`. */
import { unwrap } from '../api/client';
import { needsPassword, Reauthentication } from '../people/account/reauthentication.svelte';

export const proof = new Reauthentication();

/** Like `unwrap`. It asks for the password if the server wants it, and then calls again. */
export async function asHost<Data>(call: () => Parameters<typeof unwrap<Data>>[0]): Promise<Data> {
  try {
    return await unwrap(call());
  } catch (error) {
    if (!needsPassword(error) || !(await proof.ask())) throw error;
    return unwrap(call());
  }
}
