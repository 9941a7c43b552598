/** The only place outside its folder that names a game. Its card loads with the app, and its code on demand. */
import type { Game } from './game';
import magotPicture from './magot/picture.svg';
import mantisPicture from './mantis/picture.svg';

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

export const games: GameCard[] = [
  {
    id: 'mantis',
    name: 'Mantis',
    tagline: {
      en: 'Keep the card, or steal with it? Its back gives a clue.',
      fr: 'Garder la carte, ou voler avec ? Son dos te donne un indice.',
    },
    picture: mantisPicture,
    minutes: [10, 15],
    decisions: [30, 50],
    load: () => import('./mantis'),
  },
  {
    id: 'magot',
    name: 'Magot à Partager',
    tagline: {
      en: 'Needle, leaf, stone, for a heap of coins.',
      fr: 'Aiguille, feuille, caillou, pour un tas de jetons.',
    },
    picture: magotPicture,
    minutes: [5, 10],
    decisions: [10, 25],
    load: () => import('./magot'),
  },
];

export function gameCard(id: string): GameCard | undefined {
  return games.find((card) => card.id === id);
}

/** The app only hands a game what the server made for that game, so it need not know the shapes. */
export async function loadGame(id: string): Promise<Game> {
  const card = gameCard(id);
  if (!card) throw new Error(`Unknown game: ${id}`);
  return (await card.load()).default as Game;
}
