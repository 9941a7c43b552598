/** Keeps the screen on, where the browser allows it. Returns a function that releases the lock. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const request = () => {
    // The browser releases the lock each time that the page is hidden.
    if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => undefined);
  };
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    lock?.then((held) => held?.release());
  };
}
