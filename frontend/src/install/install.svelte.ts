/** Whether, and how, this browser can put the app on the home screen. */

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

let prompt = $state.raw<InstallPrompt | null>(null);

addEventListener('beforeinstallprompt', (event) => {
  event.preventDefault();
  prompt = event as InstallPrompt;
});
addEventListener('appinstalled', () => (prompt = null));

/** An iPad's user agent says Macintosh, but no Mac has a touch screen. */
const apple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

/** An app on the home screen belongs to its address, and would show another in a separate browser. */
export function isInstalled(): boolean {
  return matchMedia('(display-mode: standalone)').matches;
}

export function installMethod(): 'prompt' | 'apple' | null {
  if (!isSecureContext || isInstalled()) return null;
  return prompt ? 'prompt' : apple ? 'apple' : null;
}

export async function promptInstall(): Promise<void> {
  const once = prompt;
  prompt = null;
  await once?.prompt();
}
