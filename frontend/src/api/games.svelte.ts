/** The games as the server describes them: their seats and their options. */
import { recall, remember } from '../ui/storage';
import { api, askAll, type Schema } from './client';

export type GameOffer = Schema<'Game'>;
export type GameOption = GameOffer['options'][number];

class Offers {
  all = $state.raw(recall<GameOffer[]>('games', []));

  get(id: string): GameOffer | undefined {
    return this.all.find((offer) => offer.id === id);
  }

  async refresh(): Promise<void> {
    this.all = await askAll(api.GET('/api/v1/games/'));
    remember('games', this.all);
  }
}

export const offers = new Offers();
