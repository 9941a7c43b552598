import { session } from '../../api/session.svelte';
import { preferences } from '../../device/preferences.svelte';
import { navigate, nextPath } from '../../router/router.svelte';
import { toast } from '../../ui/toast.svelte';
import { t } from './words';

/** Goes on as the player that this browser has just become, in that player's language. */
export async function finishLogin(greeting?: string): Promise<void> {
  const me = await session.refresh();
  if (me && !greeting) preferences.language = me.language;
  navigate(nextPath(), { replace: true });
  if (me) toast(greeting ?? t.hello(me.name));
}

/** Another way in, that leads on to the same place. */
export function withNext(path: string): string {
  return nextPath() === '/' ? path : `${path}?next=${encodeURIComponent(nextPath())}`;
}
