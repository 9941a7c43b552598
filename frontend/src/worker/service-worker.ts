/** Caches the app's own files, so that it opens with no network. It never answers for the API. */
import {
  cleanupOutdatedCaches,
  createHandlerBoundToURL,
  precacheAndRoute,
  type PrecacheEntry,
} from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { OUTBOX, sendLeftRequests } from '../api/background-sync';
import { listenForNotices } from '../notices/worker';
import { SERVER_PATHS } from '../router/server-paths';
import { languageOf, MessagesCache } from './messages-cache';

declare const self: ServiceWorkerGlobalScope;

const files = self.__WB_MANIFEST as PrecacheEntry[];
const messages = new MessagesCache(files.map(({ url }) => url));

precacheAndRoute(files.filter(({ url }) => !languageOf(url)));
registerRoute(
  ({ url, sameOrigin }) => sameOrigin && languageOf(url.pathname),
  ({ request }) => messages.answer(request),
);
cleanupOutdatedCaches();
registerRoute(new NavigationRoute(createHandlerBoundToURL('/index.html'), { denylist: [SERVER_PATHS] }));

listenForNotices(self);
self.addEventListener('sync', (event) => {
  const sync = event as ExtendableEvent & { tag: string };
  if (sync.tag === OUTBOX) sync.waitUntil(sendLeftRequests());
});

// Where supported, API requests bypass this worker: each would wake it, and delay a new version.
self.addEventListener('install', (event: ExtendableEvent & { addRoutes?: (rule: object) => unknown }) => {
  event.addRoutes?.({ condition: { urlPattern: '/api/*' }, source: 'network' });
  event.waitUntil(messages.install());
});
self.addEventListener('activate', (event) =>
  event.waitUntil(messages.activate().then(() => self.clients.claim())),
);
self.addEventListener('message', (event) => {
  // A new version waits until the app says that it is a good moment.
  if (event.data?.type === 'take-over') self.skipWaiting();
  if (event.data?.type === 'language') event.waitUntil(messages.switchTo(event.data.language));
});
