/** The tables that I am invited to. */
import { api, ask, askAll, type Schema } from './client';
import { session } from './session.svelte';
import { socket } from './socket.svelte';

export type Invitation = Schema<'Invitation'>;

class Invitations {
  all = $state.raw<Invitation[]>([]);
  #asked = 0;

  constructor() {
    for (const type of ['ready', 'invitations']) {
      socket.on(type, () => session.me && this.refresh().catch(() => undefined));
    }
    session.onForget(() => (this.all = []));
  }

  async refresh(): Promise<void> {
    const asked = ++this.#asked;
    const all = await askAll(api.GET('/api/v1/invitations/'));
    if (asked === this.#asked) this.all = all;
  }

  async decline({ id }: Invitation): Promise<void> {
    await ask(api.POST('/api/v1/invitations/{id}/decline/', { params: { path: { id } } }));
    this.all = this.all.filter((other) => other.id !== id);
  }
}

export const invitations = new Invitations();
