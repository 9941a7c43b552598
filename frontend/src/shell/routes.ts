/** Every screen. It gets the `:parameters` of its path as props, and is mounted afresh when the path changes. */
import type { Component } from 'svelte';

export interface Route {
  path: string;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- each screen has props of its own
  load: () => Promise<{ default: Component<any> }>;
  /** Shown to a visitor who has no name yet. */
  open?: boolean;
}

export const routes: Route[] = [
  // The first that fits is shown.
  { path: '/inbox', load: () => import('../notices/Inbox.svelte') },
  { path: '/me/notices', load: () => import('../notices/settings/Settings.svelte') },
  { path: '/unsubscribe/:token', load: () => import('../notices/Unsubscribe.svelte'), open: true },
];
