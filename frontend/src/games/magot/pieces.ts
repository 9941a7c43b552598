/** Magot's pieces, and the types of its views, moves and events. */
import type { components } from '../../api/schema';

export type View = components['schemas']['MagotView'];
export type Move = components['schemas']['MagotMove'];
export type Event = components['schemas']['MagotEvent'];
export type EventOf<Type extends Event['type']> = Extract<Event, { type: Type }>;

export const CARDS = ['needle', 'leaf', 'stone'] as const;
export const SIDES = ['black', 'white'] as const;
export const VALUES = [1, 5, 10, 25] as const;

export type Card = (typeof CARDS)[number];
export type Side = (typeof SIDES)[number];

export const DECK = CARDS.flatMap((card) => copies(card, 4));
export const BAG = [...copies(1, 20), ...copies(5, 13), ...copies(10, 8), 25];
export const SLOTS = [...DECK.keys()];

export function copies<Item>(item: Item, count: number): Item[] {
  return Array.from({ length: count }, () => item);
}

export function total(coins: readonly number[]): number {
  return coins.reduce((sum, coin) => sum + coin, 0);
}

export function heap(...piles: (readonly number[])[]): number[] {
  return piles.flat().sort((a, b) => a - b);
}

export function countOf<Item>(items: readonly Item[], item: Item): number {
  return items.filter((other) => other === item).length;
}

/** Takes one copy out for each of `removed`. */
export function without<Item>(items: readonly Item[], removed: readonly Item[]): Item[] {
  const left = [...items];
  for (const item of removed) if (left.includes(item)) left.splice(left.indexOf(item), 1);
  return left;
}
