/** What the host has set for the whole site. */
import { recall, remember } from '../ui/storage';
import { api, ask, type Schema } from './client';

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

class Site {
  #known = $state.raw(recall<Schema<'Site'> | null>('site', null));

  get invitedOnly(): boolean {
    return this.#known?.invited_only ?? false;
  }

  get mail(): boolean {
    return this.#known?.mail ?? false;
  }

  /** An address for somebody else's phone, where this machine's name for itself would lead nowhere. */
  link(path: string): string {
    return (
      (LOOPBACK.test(location.hostname) ? (this.#known?.public_url ?? location.origin) : location.origin) +
      path
    );
  }

  async refresh(): Promise<void> {
    this.#known = await ask(api.GET('/api/v1/site/'));
    remember('site', this.#known);
  }
}

export const site = new Site();
