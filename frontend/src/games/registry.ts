/** The only place outside its folder that names a game. Its card loads with the app, and its code on demand. */
import type { Game } from './game';

export interface GameCard {
  id: string;
  name: string;
  tagline: { en: string; fr: string };
  /** The address of a small square picture. */
  picture: string;
  /** How long a live game tends to last. */
  minutes: [number, number];
  /** How many decisions a game tends to take, from which a slow game's length follows. */
  decisions: [number, number];
  load: () => Promise<{ default: unknown }>;
}

export const games: GameCard[] = [];

export function gameCard(id: string): GameCard | undefined {
  return games.find((card) => card.id === id);
}

/** The app only hands a game what the server made for that game, so it need not know the shapes. */
export async function loadGame(id: string): Promise<Game> {
  const card = gameCard(id);
  if (!card) throw new Error(`Unknown game: ${id}`);
  return (await card.load()).default as Game;
}
