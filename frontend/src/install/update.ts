/**
 * A new version loads between two screens, or when the player asks, so that it never interrupts them. A move
 * that is being sent is in the outbox, which survives the reload.
 */
import { socket } from '../api/socket.svelte';
import { language } from '../i18n/language';
import { toast } from '../ui/toast.svelte';
import { t } from './messages.yaml';

const CHECK_EVERY_MS = 10 * 60_000;
const TAKE_OVER_MS = 3000;

let registration: ServiceWorkerRegistration | undefined;
let outdated = false;
let leaving = false;
let checkedAt = Date.now();

/** Starts the service worker, where the browser allows one. */
export async function registerServiceWorker(): Promise<void> {
  const workers = navigator.serviceWorker;
  if (!workers || registration) return;
  let controlled = workers.controller !== null;
  workers.addEventListener('controllerchange', () => {
    if (leaving) location.reload();
    // Another tab took the new version, and this one's files are gone.
    else if (controlled) markOutdated();
    controlled = true;
  });
  const found = await workers.register('/service-worker.js');
  const noteWaiting = () => found.waiting && workers.controller && markOutdated();
  const watchInstalling = () => found.installing?.addEventListener('statechange', noteWaiting);
  registration = found;
  found.addEventListener('updatefound', watchInstalling);
  watchInstalling();
  noteWaiting();
  tellWorkersTheLanguage();
  socket.on('ready', tellWorkersTheLanguage);
}

/** They keep only its messages. An effect that calls this follows a change of language. */
export function tellWorkersTheLanguage(): void {
  const message = { type: 'language', language: language() };
  for (const state of ['installing', 'waiting', 'active'] as const)
    registration?.[state]?.postMessage(message);
}

/** Checks after each reconnection, since an upgrade restarts the server, and after a long absence. */
export function watchForUpdates(): void {
  let connections = 0;
  socket.on<{ now?: string }>('ready', ({ now }) => {
    const reconnected = now !== undefined && connections++ > 0;
    if (reconnected || Date.now() - checkedAt > CHECK_EVERY_MS) lookForUpdate();
  });
}

export async function lookForUpdate(): Promise<void> {
  checkedAt = Date.now();
  try {
    if (registration) return void (await registration.update());
    const page = await fetch('/', { cache: 'no-cache' });
    const running = document.querySelector('script[type=module]')?.getAttribute('src') ?? '';
    const text = await page.text();
    // Ignores a proxy's error page and a Wi-Fi login page.
    if (page.ok && text.includes('src="/assets/') && !text.includes(running)) markOutdated();
  } catch {
    // Offline: the next check tries again.
  }
}

/** Reloads if there is a new version, and says whether it does. */
export function updateIfDue(): boolean {
  if (!outdated || leaving) return leaving;
  leaving = true;
  const waiting = registration?.waiting;
  waiting?.postMessage({ type: 'take-over' });
  // A browser may delay the switch while the old worker is in use, so reload anyway.
  setTimeout(() => location.reload(), waiting ? TAKE_OVER_MS : 0);
  return true;
}

function markOutdated(): void {
  if (!outdated) toast(t.newVersion, { action: { label: t.reload, run: updateIfDue } });
  outdated = true;
}
