import { session } from '../../api/session.svelte';
import { setLanguage } from '../../i18n/messages.svelte';
import { navigate, nextPath } from '../../router/router.svelte';
import { toast } from '../../ui/toast.svelte';
import { t } from './messages.yaml';

/** Goes on as the player that this browser has just become, in that player's language. */
export async function finishLogin(greeting?: string): Promise<void> {
  const me = await session.refresh();
  if (me && !greeting) await setLanguage(me.language);
  navigate(nextPath(), { replace: true });
  if (me) toast(greeting ?? t.hello({ name: me.name }));
}

/** Another way in, that leads on to the same place. */
export function withNext(path: string): string {
  return nextPath() === '/' ? path : `${path}?next=${encodeURIComponent(nextPath())}`;
}
