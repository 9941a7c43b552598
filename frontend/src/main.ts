import { mount } from 'svelte';
import { session } from './api/session.svelte';
import { unlockAudioOnTaps } from './device/audio';
import { isScreen } from './device/screen';
import { loadMessages } from './i18n/messages.svelte';
// The browser offers to install once, maybe before any screen has loaded.
import './install/install.svelte';
import App from './shell/App.svelte';
import { routeFor } from './shell/routes';
import { loadComponent } from './ui/load-component';
import './ui/tokens.css';
import './ui/base.css';

function start(): void {
  // The first screen's code downloads while the messages do, and while the server says who is playing.
  const first = routeFor(location.pathname);
  if (first.open || session.me) first.load().catch(() => undefined);
  loadMessages().then(() => mount(App, { target: document.body }));
}

async function startScreen(): Promise<void> {
  const { screens } = await import('./shell/screens');
  mount(await loadComponent(screens.ScreenApp()), { target: document.body });
}

// The style sheet shows this notice by itself, since an old browser may not even parse this script.
const tooOld = document.getElementById('too-old') as HTMLElement;
if (!('timeout' in AbortSignal)) tooOld.style.display = 'grid';

function startIfSupported(): boolean {
  if (getComputedStyle(tooOld).display !== 'none') return false;
  tooOld.remove();
  unlockAudioOnTaps();
  if (isScreen) startScreen();
  else start();
  return true;
}

// WebKit runs this script without waiting for the style sheet.
if (!startIfSupported()) addEventListener('load', startIfSupported);
