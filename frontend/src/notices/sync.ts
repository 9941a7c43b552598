/** While the app is open, closes this device's notifications once their notices are read. */
import { session } from '../api/session.svelte';
import { navigate } from '../router/router.svelte';
import { leaveEnglish } from './language';
import { closeStale } from './notifications';
import { renew } from './push';
import { fetchNotices, onInboxChange } from './store.svelte';

let started = false;

/** Call it for each player who logs in. */
export function startNotices(): void {
  leaveEnglish().catch(() => undefined);
  if (!('serviceWorker' in navigator)) return;
  renew().catch(() => undefined); // If it fails, the settings show that push is off.
  void closeRead(fetchNotices);
  if (started) return;
  started = true;
  onInboxChange(() => session.me && void closeRead(fetchNotices));
  session.onClear(() => void closeRead(async () => []));
  navigator.serviceWorker.addEventListener('message', ({ data }) => {
    if (data?.type === 'open') navigate(data.path);
  });
}

async function closeRead(inbox: typeof fetchNotices): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.getRegistration();
    await closeStale(async () => (await registration?.getNotifications?.()) ?? [], inbox);
  } catch {
    // They stay until the inbox next changes.
  }
}
