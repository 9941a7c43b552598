/** The profiles that I keep: players with no device. A screen that shows them calls `load()`. */
import { api, at, unwrap, unwrapAll, type Schema } from '../api/client';
import { session } from '../api/session.svelte';
import { socket } from '../api/socket.svelte';

export type Profile = Schema<'Person'>;

class Profiles {
  /** By name. */
  all = $state.raw<Profile[]>([]);
  loaded = $state(false);
  #fetches = 0;

  constructor() {
    for (const type of ['ready', 'me']) socket.on(type, () => this.#fetches && this.#refreshQuietly());
    session.onClear(() => {
      this.all = [];
      this.loaded = false;
      this.#fetches++;
    });
  }

  /** Fetches them once. The socket then keeps them up to date. */
  load(): void {
    if (!this.loaded) this.#refreshQuietly();
  }

  has(id: string | null | undefined): boolean {
    return this.all.some((profile) => profile.id === id);
  }

  async refresh(): Promise<void> {
    const fetchNumber = ++this.#fetches;
    const all = await unwrapAll(api.GET('/api/v1/me/profiles/'));
    if (fetchNumber !== this.#fetches) return;
    this.all = all;
    this.loaded = true;
  }

  async create(body: Schema<'KeptProfile'>): Promise<Profile> {
    return this.#keep(await unwrap(api.POST('/api/v1/me/profiles/', { body })));
  }

  /** After a failure to use a new profile, a second try must not make it again. */
  async findOrCreate(name: string, except: (string | null)[]): Promise<Profile> {
    const known = this.all.find((one) => one.name === name.trim() && !except.includes(one.id));
    return known ?? this.create({ name });
  }

  async change({ id }: Profile, body: Schema<'PatchedProfileChange'>): Promise<Profile> {
    return this.#keep(await unwrap(api.PATCH('/api/v1/me/profiles/{id}/', { ...at(id), body })));
  }

  async erase({ id }: Profile): Promise<void> {
    await unwrap(api.DELETE('/api/v1/me/profiles/{id}/', at(id)));
    this.all = this.all.filter((other) => other.id !== id);
  }

  #keep(profile: Profile): Profile {
    const others = this.all.filter(({ id }) => id !== profile.id);
    this.all = [...others, profile].sort((one, other) => one.name.localeCompare(other.name));
    return profile;
  }

  #refreshQuietly(): void {
    if (session.me) this.refresh().catch(() => undefined);
  }
}

export const profiles = new Profiles();
