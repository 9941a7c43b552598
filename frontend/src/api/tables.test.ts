import { beforeEach, expect, test } from 'vitest';
import { entryAt, openApp, tableAt } from './fake-network';

const page = (...results: object[]) => ({ results, next: null });

beforeEach(() => localStorage.clear());

test('a late copy of a table does not replace a newer one', async () => {
  const { tables } = await openApp();
  await tables.accept(tableAt(5));
  await tables.accept(tableAt(4));
  expect(tables.get('T')?.seq).toBe(5);
});

test('after a gap, a follower hears every entry once and in order', async () => {
  const { tables, requests } = await openApp({
    'GET tables/T/log/': () => page(...[3, 4, 5, 6].map(entryAt)),
  });
  const heard: number[] = [];
  await tables.accept(tableAt(2));
  tables.follow('T', (_, entries) => heard.push(...entries.map(({ seq }) => seq)));
  tables.accept(tableAt(5), [entryAt(5)]);
  tables.accept(tableAt(4), [entryAt(4)]);
  await tables.accept(tableAt(6), [entryAt(6)]);
  expect(heard).toEqual([3, 4, 5, 6]);
  expect(requests).toEqual(['GET tables/T/log/?after=2']);
});

test('a table still moves on when its log cannot be had', async () => {
  const { tables } = await openApp();
  await tables.accept(tableAt(2));
  tables.follow('T', () => undefined);
  await tables.accept(tableAt(5));
  expect(tables.get('T')?.seq).toBe(5);
});

test('a pong that shows a lost last message fetches the table', async () => {
  const { tables, connect, pass } = await openApp({ 'GET tables/T/': () => tableAt(3) });
  await tables.accept(tableAt(2));
  (await connect()).receive({ type: 'pong', table: 'T', seq: 3 });
  await pass();
  expect(tables.get('T')?.seq).toBe(3);
});

test('a refresh drops tables that are gone, but not one that arrived meanwhile', async () => {
  const { tables } = await openApp({ 'GET tables/': () => page() });
  await tables.accept(tableAt(1, { id: 'gone' }));
  const refreshing = tables.refresh();
  await tables.accept(tableAt(1, { id: 'new' }));
  await refreshing;
  expect(tables.all.map(({ id }) => id)).toEqual(['new']);
});

test('an answer that was on its way does not bring back a table that I have left', async () => {
  const { tables } = await openApp({
    'GET tables/': () => page(tableAt(1)),
    'GET tables/T/': () => tableAt(1),
  });
  const fetching = Promise.all([tables.refresh(), tables.load('T')]);
  tables.drop('T');
  await fetching;
  expect(tables.all).toEqual([]);
  await tables.load('T');
  expect(tables.all).toHaveLength(1);
});

test('tables that wait for me come nearest deadline first, without paused ones', async () => {
  const { tables } = await openApp();
  await tables.accept(tableAt(1, { id: 'no clock' }));
  await tables.accept(tableAt(1, { id: 'later', deadline: '2030-01-03T00:00:00Z' }));
  await tables.accept(tableAt(1, { id: 'soon', deadline: '2030-01-02T00:00:00Z' }));
  await tables.accept(tableAt(1, { id: 'theirs', waiting_for: [1] }));
  await tables.accept(tableAt(1, { id: 'paused', paused: true }));
  expect(tables.waiting.map(({ id }) => id)).toEqual(['soon', 'later', 'no clock']);
});

test('the last known tables survive a reload, but not a change of player', async () => {
  const first = await openApp();
  await first.tables.accept(tableAt(7));
  await first.pass(1000);
  const second = await openApp();
  expect(second.tables.get('T')?.seq).toBe(7);
  second.session.me = { id: 'sam' } as never;
  expect(second.tables.all).toEqual([]);
  expect((await openApp()).tables.all).toEqual([]);
});
