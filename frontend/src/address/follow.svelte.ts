/** Once imported, moves this browser to an address that lasts longer, when a screen has just opened. */
import { untrack } from 'svelte';
import { outbox } from '../api/outbox.svelte';
import { site } from '../api/site.svelte';
import { isInstalled } from '../install/install.svelte';
import { route } from '../router/router.svelte';
import { leaveFor } from './leave';
import { findBetterAddress } from './probe';

const RETRY_MS = 60_000;
/** These hold something that a reload loses, or decide for themselves. */
const STAYS_AT = /^\/(transfer|host|new|practice|login|signup)(\/|$)/;
/** Whoever sits at the server itself can always reach it. */
const THIS_MACHINE = /^(localhost|127\.0\.0\.1|\[::1\])$/;

let touched = false;
let busy = false;
let missed = { urls: '', at: 0 };

function isIdle(): boolean {
  const typing = [...document.querySelectorAll<HTMLInputElement>('input:focus')].some(({ value }) => value);
  // A link's secret comes after the #, and is used where it was opened.
  const held = route.fragment || STAYS_AT.test(route.path) || document.querySelector('dialog[open]');
  return !(touched || typing || held);
}

async function move(urls: string): Promise<void> {
  if (busy || !urls || !isIdle() || (missed.urls === urls && Date.now() - missed.at < RETRY_MS)) return;
  busy = true;
  try {
    const to = await findBetterAddress();
    const path = route.path;
    if (!to) missed = { urls, at: Date.now() };
    else if (await leaveFor(to, path + location.search, () => isIdle() && route.path === path)) return;
  } catch {
    // The next screen tries again.
  }
  busy = false;
}

if (!THIS_MACHINE.test(location.hostname) && !isInstalled()) {
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, () => (touched = true), true);
  $effect.root(() => {
    const urls = $derived(site.betterUrls.join());
    $effect(() => {
      void route.path;
      touched = false;
    });
    $effect(() => {
      void route.path;
      if (urls && outbox.empty) untrack(() => move(urls));
    });
  });
}
