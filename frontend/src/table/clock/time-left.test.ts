import { expect, test } from 'vitest';
import { clockFace, secondsLeft } from './time-left';

const NOW = Date.parse('2030-01-01T12:00:00Z');
const running = { deadline: '2030-01-01T12:01:00Z', held_until: null, time_left: null };

test('a running clock counts down to zero and stays there', () => {
  expect([0, 45_000, 90_000].map((later) => secondsLeft(running, NOW + later))).toEqual([60, 15, 0]);
});

test('a clock that waits for someone away stands still until they are due back', () => {
  const held = { ...running, held_until: '2030-01-01T12:00:30Z' };
  expect([0, 20_000, 40_000].map((later) => secondsLeft(held, NOW + later))).toEqual([30, 30, 20]);
});

test('a paused clock shows the time that it kept', () => {
  expect(secondsLeft({ deadline: null, held_until: null, time_left: 42 }, NOW)).toBe(42);
});

test('the last minutes are shown to the second, and never as zero while time is left', () => {
  expect([0.2, 59.5, 600, 18_000].map(clockFace)).toEqual(['0:01', '1:00', '10:00', '5\u00a0h']);
});
