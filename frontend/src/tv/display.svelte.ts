/** What the server says that this screen shows. */
import { api, unwrap, type Schema } from '../api/client';
import { onClubChange } from '../api/clubs.svelte';
import { socket } from '../api/socket.svelte';
import { preferences } from '../device/preferences.svelte';
import { dropPlayersStorage, readStored, writeStored } from '../device/storage';

export type Paired = Schema<'ScreenOfTournament'>;

/** With no socket of its own, only asking tells a screen of its pairing, or of a rematch. */
const ASK_MS = 1500;
const ASK_WHEN_PAIRED_MS = 30_000;

export class Display {
  shown = $state.raw<Schema<'Display'>>();
  failure = $state.raw<unknown>(null);

  #last = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Returns a function that stops it. */
  follow(): () => void {
    const stops = [onClubChange(null, this.ask), socket.on('me', this.ask), () => clearTimeout(this.#timer)];
    this.ask();
    return () => stops.forEach((stop) => stop());
  }

  /** One at a time: two first requests would each set a cookie, and only one code would work. */
  ask = (): Promise<void> => (this.#last = this.#last.then(() => this.#ask()));

  async unpair(): Promise<void> {
    await unwrap(api.DELETE('/api/v1/screen/'));
    await this.ask();
  }

  async #ask(): Promise<void> {
    try {
      this.#keep(await unwrap(api.POST('/api/v1/screen/', { body: { client: 'browser' } })));
      this.failure = null;
    } catch (error) {
      this.failure = error;
    }
    clearTimeout(this.#timer);
    this.#timer = setTimeout(this.ask, this.shown?.screen ? ASK_WHEN_PAIRED_MS : ASK_MS);
  }

  #keep(shown: Schema<'Display'>): void {
    const { screen, language } = shown;
    if (shown.logged_out) dropPlayersStorage();
    socket.connectAs(screen?.id ?? null);
    const pairing = screen?.id ?? shown.watch_code;
    if (pairing && pairing !== readStored('pairing', '')) {
      writeStored('pairing', pairing);
      // Several boards at once would be a din.
      Object.assign(preferences, { language, theme: 'light', sound: screen?.role !== 'tv' });
    }
    this.shown = shown;
  }
}
