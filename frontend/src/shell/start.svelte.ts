/** Starts the socket, the stores and the service worker for the player who is logged in. */
import { untrack } from 'svelte';
import { wasRestored } from '../api/epoch';
import { invitations } from '../api/invitations.svelte';
import { outbox } from '../api/outbox.svelte';
import { session } from '../api/session.svelte';
import { site } from '../api/site.svelte';
import { socket } from '../api/socket.svelte';
import { tables } from '../api/tables.svelte';
import { loadMessages } from '../i18n/messages.svelte';
import { registerServiceWorker, tellWorkersTheLanguage, watchForUpdates } from '../install/update';
import { toast } from '../ui/toast.svelte';
import { t } from './messages.yaml';
import { tellRefusal } from './refused-move';

const ignore = () => undefined;

/** Settles once the server has said who this is, or has failed to. */
export async function startSession(): Promise<void> {
  const player = $derived(session.me?.id ?? null);

  $effect(() => {
    const id = player;
    untrack(() => {
      socket.connectAs(id);
      if (!id) return;
      registerServiceWorker().catch(ignore);
      // Home must open even if the network goes, with or without a service worker.
      import('../home/Home.svelte').then(loadMessages).catch(ignore);
      import('./screens').catch(ignore);
      import('../notices/sync').then(({ startNotices }) => startNotices(), ignore);
      import('../people/friends/store.svelte').then(({ friends }) => friends.refresh()).catch(ignore);
      outbox.flush();
      tables.refresh();
      invitations.refresh().catch(ignore);
    });
  });

  const hasBetterAddress = $derived(site.betterUrls.length > 0);
  $effect(() => {
    if (hasBetterAddress) import('../address/follow.svelte').catch(ignore);
  });

  $effect(tellWorkersTheLanguage);

  outbox.onrefusal = tellRefusal;
  if (wasRestored()) toast(t.restored);
  socket.on('me', () => session.refresh().catch(ignore));
  watchForUpdates();
  site.refresh().catch(ignore);
  await session.refresh().catch(ignore);
}
