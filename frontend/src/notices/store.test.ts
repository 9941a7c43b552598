import { expect, test } from 'vitest';
import { openApp } from '../api/fake-network';

/** Each request for the inbox waits until the test answers it. */
async function openInbox() {
  const replies: ((reply: object) => void)[] = [];
  const app = await openApp({ 'GET notices/': () => new Promise<object>((reply) => replies.push(reply)) });
  const { inbox } = await import('./store.svelte');
  const loading = inbox.load();
  await app.pass();
  return { ...app, inbox, loading, replies };
}

const notices = { results: [{ id: 'N', unread: true }], next: null };

test('the inbox shows the notices that were fetched', async () => {
  const { inbox, loading, replies } = await openInbox();
  replies[0]?.(notices);
  await loading;
  expect(inbox.notices).toEqual(notices.results);
});

test('notices that arrive after their reader has left are not shown to the next player', async () => {
  const { session, inbox, loading, replies } = await openInbox();
  session.me = { id: 'sam' } as never;
  replies[0]?.(notices);
  await loading;
  expect(inbox.notices).toBeNull();
});
