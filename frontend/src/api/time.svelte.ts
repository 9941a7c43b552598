/** The server's time, so that a phone with a wrong clock counts down right. */
import { createSubscriber } from 'svelte/reactivity';

/** An HTTP date is in whole seconds, and took a while to arrive. */
const ROUGH_MS = 5000;

let offset = $state(0);

const everySecond = createSubscriber((update) => {
  const timer = setInterval(update, 1000);
  return () => clearInterval(timer);
});

/** In milliseconds. Markup and effects that read it run again every second. */
export function now(): number {
  everySecond();
  return Date.now() + offset;
}

export function setServerTime(time: string): void {
  offset = Date.parse(time) - Date.now();
}

export function setServerTimeRoughly(time: string | null): void {
  if (time && Math.abs(Date.parse(time) - Date.now() - offset) > ROUGH_MS) setServerTime(time);
}
