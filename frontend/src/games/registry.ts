/**
 * The only file outside a game's folder that imports it. Its `GameCard` loads with the app, and its code on
 * demand.
 */
import { loadMessages } from '../i18n/messages.svelte';
import type { Game } from './game';
import magotPicture from './magot/picture.svg';
import mantisPicture from './mantis/picture.svg';
import { t } from './messages.yaml';

export interface GameCard {
  id: string;
  name: string;
  tagline: () => string;
  /** The address of a small square picture. */
  picture: string;
  load: () => Promise<{ default: unknown }>;
}

export const games: GameCard[] = [
  {
    id: 'mantis',
    name: 'Mantis',
    tagline: () => t.taglines.mantis,
    picture: mantisPicture,
    load: () => import('./mantis'),
  },
  {
    id: 'magot',
    name: 'Magot à Partager',
    tagline: () => t.taglines.magot,
    picture: magotPicture,
    load: () => import('./magot'),
  },
];

export function gameCard(id: string): GameCard | undefined {
  return games.find((card) => card.id === id);
}

export function gameName(id: string): string {
  return gameCard(id)?.name ?? id;
}

/** The app passes a game's data from the server to that game unread, so the types are left unknown. */
export async function loadGame(id: string): Promise<Game> {
  const card = gameCard(id);
  if (!card) throw new Error(`Unknown game: ${id}`);
  const game = (await card.load()).default as Game;
  await loadMessages();
  return game;
}
