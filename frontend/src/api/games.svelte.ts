/** The games as the server describes them: their seats and their options. */
import { readStored, writeStored } from '../device/storage';
import { language } from '../i18n/language';
import { api, unwrapAll, type Schema } from './client';

export type GameSpec = Schema<'Game'>;
export type GameOption = GameSpec['options'][number];

class GameSpecs {
  all = $state.raw(readStored<GameSpec[]>('games', []));

  get(id: string): GameSpec | undefined {
    return this.all.find((offer) => offer.id === id);
  }

  async refresh(): Promise<void> {
    this.all = await unwrapAll(api.GET('/api/v1/games/'));
    writeStored('games', this.all);
  }

  /** For a component that shows the options' labels. The server translates them, so they follow the language. */
  followLanguage(): void {
    $effect(() => {
      language();
      this.refresh().catch(() => undefined);
    });
  }
}

export const gameSpecs = new GameSpecs();
