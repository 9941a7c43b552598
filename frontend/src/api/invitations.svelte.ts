/** The tables that I am invited to. */
import { api, at, unwrap, unwrapAll, type Schema } from './client';
import { session } from './session.svelte';
import { socket } from './socket.svelte';

export type Invitation = Schema<'Invitation'>;

class Invitations {
  all = $state.raw<Invitation[]>([]);
  #fetches = 0;

  constructor() {
    for (const type of ['ready', 'invitations']) {
      socket.on(type, () => session.me && this.refresh().catch(() => undefined));
    }
    session.onClear(() => {
      this.#fetches++;
      this.all = [];
    });
  }

  async refresh(): Promise<void> {
    const fetchNumber = ++this.#fetches;
    const all = await unwrapAll(api.GET('/api/v1/invitations/'));
    if (fetchNumber === this.#fetches) this.all = all;
  }

  async decline({ id }: Invitation): Promise<void> {
    await unwrap(api.POST('/api/v1/invitations/{id}/decline/', at(id)));
    this.all = this.all.filter((other) => other.id !== id);
  }
}

export const invitations = new Invitations();
