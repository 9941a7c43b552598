/** Keeps an untouched screen from going dark, where the browser allows it. Returns the way to stop. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const request = () => {
    // The browser lets go of the lock each time that the page is hidden.
    if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => undefined);
  };
  request();
  document.addEventListener('visibilitychange', request);
  return () => {
    document.removeEventListener('visibilitychange', request);
    lock?.then((held) => held?.release());
  };
}
