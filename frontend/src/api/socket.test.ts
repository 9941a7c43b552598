import { expect, test, vi } from 'vitest';
import { FakeSocket, openApp } from './fake-network';

test('a socket that goes silent just after a pong is given up within ten seconds', async () => {
  const { socket, connect, pass } = await openApp();
  const ws = await connect();
  ws.receive({ type: 'pong' });
  expect(socket.live).toBe(true);
  await pass(9999);
  expect(socket.live).toBe(false);
  expect(socket.offline).toBe(true);
  expect(FakeSocket.all.length).toBeGreaterThan(1);
});

test('a socket whose pongs are repeated is kept, and asks for more before they run out', async () => {
  const { socket, connect, pass } = await openApp();
  const ws = await connect();
  for (let beat = 0; beat < 10; beat++) {
    await pass(5000);
    ws.receive({ type: 'pong' });
  }
  expect(socket.live).toBe(true);
  expect(FakeSocket.all).toHaveLength(1);
  expect(ws.sent).toEqual(Array(3).fill({ type: 'ping', repeat: true }));
});

test('a page in the background asks for no pongs, and keeps its silent socket', async () => {
  const { socket, connect, pass } = await openApp();
  const ws = await connect();
  const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  document.dispatchEvent(new Event('visibilitychange'));
  ws.receive({ type: 'pong' });
  await pass(60_000);
  expect(ws.sent.slice(1)).toEqual([{ type: 'ping', repeat: false }]);
  expect(socket.live).toBe(true);

  hidden.mockRestore();
  document.dispatchEvent(new Event('visibilitychange'));
  await pass(5000);
  expect(socket.live).toBe(false);
});

test('it polls while there is no socket, and stops once there is one', async () => {
  const { socket, connect, pass, POLL_MS } = await openApp();
  let polls = 0;
  socket.on('poll', () => polls++);
  socket.connectAs('lea');
  await pass(3 * POLL_MS);
  expect(polls).toBe(2);
  await connect();
  await pass(2 * POLL_MS);
  expect(polls).toBe(2);
});

test('a phone whose clock is ten minutes off takes the time from the server', async () => {
  const { now, connect } = await openApp();
  const truth = Date.now() + 600_000;
  (await connect()).receive({ type: 'pong', now: new Date(truth).toISOString() });
  expect(now()).toBe(truth);
});

test('pings name the table on screen until it is left', async () => {
  const { socket, connect, pass, PING_MS } = await openApp();
  const ws = await connect();
  const leave = socket.look('T');
  for (let waited = 0; waited < PING_MS; waited += 4000) {
    ws.receive({ type: 'pong' });
    await pass(4000);
  }
  expect(ws.sent.slice(1)).toEqual(Array(2).fill({ type: 'ping', table: 'T', looking: true, repeat: true }));
  leave();
  expect(ws.sent.at(-1)).toEqual({ type: 'ping', table: 'T', looking: false, repeat: true });
});

test('a catch-up and a reconnection each wait for a random time', async () => {
  const random = vi.spyOn(Math, 'random').mockReturnValue(0.5);
  const { socket, connect, pass, CATCH_UP_MS } = await openApp();
  const ws = await connect();
  let catchUps = 0;
  socket.on('ready', () => catchUps++);
  ws.receive({ type: 'ready' });
  ws.receive({ type: 'ready' });
  await pass(CATCH_UP_MS / 2 - 1);
  expect(catchUps).toBe(0);
  await pass(1);
  expect(catchUps).toBe(1);

  ws.dispatchEvent(new CloseEvent('close', { code: 1012 }));
  await pass(CATCH_UP_MS / 2);
  expect(FakeSocket.all).toHaveLength(1);
  await pass(CATCH_UP_MS / 2);
  expect(FakeSocket.all).toHaveLength(2);
  random.mockRestore();
});
