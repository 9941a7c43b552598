import { expect, test } from 'vitest';
import { openApp, tableAt } from './fake-network';

const unknown = () => Response.json({ code: 'not_authenticated', detail: 'Who?' }, { status: 401 });

test('a player whom the server no longer knows is forgotten', async () => {
  const { session } = await openApp({ 'GET me/': unknown });
  expect(await session.refresh()).toBeNull();
});

test('a player is not forgotten for want of a network', async () => {
  const { session } = await openApp();
  await expect(session.refresh()).rejects.toMatchObject({ code: 'offline' });
  expect(session.me?.id).toBe('lea');
});

test('a call refused while the session cookie was being renewed is made again', async () => {
  const { session, request, routes, pass } = await openApp({ 'GET me/': unknown });
  routes['POST /_allauth/login'] = async () => {
    await new Promise((resolve) => setTimeout(resolve, 100));
    routes['GET me/'] = () => ({ id: 'lea', name: 'Léa' });
    return {};
  };
  request(`${location.origin}/_allauth/login`, { method: 'POST' });
  const refreshing = session.refresh();
  await pass(200);
  expect((await refreshing)?.name).toBe('Léa');
});

test('a change of password whose reply was lost does not log this browser out', async () => {
  const { session, request, routes, pass } = await openApp({ 'GET me/': unknown });
  const changing = request(`${location.origin}/_allauth/change`, { method: 'POST' }).catch(() => 'lost');
  await pass(2000);
  expect(await changing).toBe('lost');
  routes['POST /_allauth/change'] = () => {
    routes['GET me/'] = () => ({ id: 'lea', name: 'Léa' });
    return {};
  };
  const refreshing = session.refresh();
  await pass(100);
  expect((await refreshing)?.name).toBe('Léa');
});

test('replies that come after their player has left are kept from the next one', async () => {
  const replies: (() => void)[] = [];
  const late = (reply: object) => () => new Promise<object>((send) => replies.push(() => send(reply)));
  const { session, tables, pass } = await openApp({
    'GET tables/T/': late(tableAt(1)),
    'GET invitations/': late({ results: [{ id: 'I' }], next: null }),
  });
  const { invitations } = await import('./invitations.svelte');
  const loading = Promise.all([tables.load('T'), invitations.refresh()]);
  await pass();
  session.me = { id: 'sam' } as never;
  for (const reply of replies) reply();
  await loading;
  expect([tables.all, invitations.all]).toEqual([[], []]);
});
