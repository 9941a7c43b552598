/// <reference lib="webworker" />
/** Runs in the service worker: shows each push, and opens its screen on a tap. */
import { closeStale, type Pushed } from './notifications';

export function listenForNotices(worker: ServiceWorkerGlobalScope): void {
  worker.addEventListener('push', (event) => event.waitUntil(show(worker, read(event.data))));
  worker.addEventListener('notificationclick', (event) => {
    event.notification.close();
    event.waitUntil(open(worker, (event.notification.data as Pushed).path));
  });
}

/** Browsers can cancel a subscription whose pushes show nothing, so an unreadable one gets a default. */
function read(data: PushMessageData | null): Pushed {
  const plain = { title: 'Tablée', body: '', path: '/inbox', tag: 'tablee', language: '', notices: [] };
  try {
    return { ...plain, ...data?.json() };
  } catch {
    return plain;
  }
}

async function show(worker: ServiceWorkerGlobalScope, pushed: Pushed): Promise<void> {
  const older = (await worker.registration.getNotifications()).filter(({ tag }) => tag !== pushed.tag);
  // Without `renotify`, a notification that replaces an older one of its table would be silent.
  const options = { body: pushed.body, tag: pushed.tag, lang: pushed.language, data: pushed, renotify: true };
  await worker.registration.showNotification(pushed.title, { ...options, icon: '/icon-192.png' });
  await closeStale(older, async () => (await (await fetch('/api/v1/notices/')).json()).results).catch(() => {
    // With no network, they stay until the next push or visit.
  });
}

async function open(worker: ServiceWorkerGlobalScope, path: string): Promise<void> {
  const windows = await worker.clients.matchAll({ type: 'window' });
  const chosen = windows.find(({ url }) => new URL(url).pathname === path) ?? windows[0];
  if (!chosen) return void (await worker.clients.openWindow(path));
  chosen.postMessage({ type: 'open', path });
  await chosen.focus().catch(() => undefined);
}
