/** Every screen. It gets the `:parameters` of its path as props, and is mounted afresh when the path changes. */
import type { Component } from 'svelte';
import Home from './home/Home.svelte';

export interface Route {
  path: string;
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- each screen has props of its own
  load: () => Promise<{ default: Component<any> }>;
  /** Shown to a visitor who has no name yet. */
  open?: boolean;
}

export const notFound: Route = { path: '', load: () => import('./NotFound.svelte'), open: true };

/** The first that fits is shown. */
export const routes: Route[] = [
  { path: '/', load: async () => ({ default: Home }) },
  { path: '/new', load: () => import('./new/NewGame.svelte') },
  { path: '/join', load: () => import('./lobby/EnterCode.svelte'), open: true },
  { path: '/join/:code', load: () => import('./lobby/Join.svelte'), open: true },
  { path: '/rules/:game', load: () => import('./RulesScreen.svelte'), open: true },
  { path: '/inbox', load: () => import('../notices/Inbox.svelte') },
  { path: '/me/notices', load: () => import('../notices/settings/Settings.svelte') },
  { path: '/unsubscribe/:token', load: () => import('../notices/Unsubscribe.svelte'), open: true },
];
