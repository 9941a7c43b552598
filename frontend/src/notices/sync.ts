/** Keeps this device's notifications true while the app is open. */
import { session } from '../api/session.svelte';
import { navigate } from '../shell/router.svelte';
import { fetchNotices, onNews } from './inbox.svelte';
import { renew } from './push';
import { closeStale } from './shown';

let started = false;

/** Call it for each player who logs in. */
export function startNotices(): void {
  if (!('serviceWorker' in navigator)) return;
  renew().catch(() => undefined); // The settings say so if it stays off.
  void tidy(fetchNotices);
  if (started) return;
  started = true;
  onNews(() => session.me && void tidy(fetchNotices));
  session.onForget(() => void tidy(async () => []));
  navigator.serviceWorker.addEventListener('message', ({ data }) => {
    if (data?.type === 'open') navigate(data.path);
  });
}

async function tidy(inbox: typeof fetchNotices): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.getRegistration();
    await closeStale((await registration?.getNotifications?.()) ?? [], inbox);
  } catch {
    // They stay until the next news.
  }
}
