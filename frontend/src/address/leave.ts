import { api, unwrap } from '../api/client';
import { outbox } from '../api/outbox.svelte';
import { pack } from './belongings';

export const TRANSFER_PATH = '/transfer';

/**
 * Opens `next` at another address, as whoever this browser is here. It stays, and returns false, while a move
 * has yet to reach the server or if `mayLeave` says so at the last moment.
 */
export async function leaveFor(to: string, next: string, mayLeave = () => true): Promise<boolean> {
  const { code } = await unwrap(api.POST('/api/v1/transfer-codes/', { body: { to } }));
  if (!outbox.empty || !mayLeave()) return false;
  if (!code) {
    location.replace(to + next);
    return true;
  }
  // The referrer shows that this site sent the browser, and not a link that someone made.
  document.head.append(
    Object.assign(document.createElement('meta'), { name: 'referrer', content: 'origin' }),
  );
  // A page that opened this window can't guess the query, so it can't swap the code and keep the referrer.
  const query = crypto.getRandomValues(new Uint32Array(2)).join('');
  location.replace(`${to}${TRANSFER_PATH}?${query}#${new URLSearchParams({ next, stored: pack(), code })}`);
  return true;
}
