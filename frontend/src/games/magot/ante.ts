/** Putting an ante together, coin by coin. An offer lists its coins in the order in which they were put down. */
import { countOf } from './pieces';

/** Adds a coin from the purse. A full offer gives back its oldest coin of another value to make room. */
export function withCoin(offer: number[], coin: number, purse: number[], size: number): number[] {
  if (countOf(offer, coin) >= countOf(purse, coin)) return offer;
  if (offer.length < size) return [...offer, coin];
  const oldest = offer.findIndex((other) => other !== coin);
  return oldest < 0 ? offer : [...withoutPlace(offer, oldest), coin];
}

export function withoutPlace(offer: number[], place: number): number[] {
  return offer.filter((_, other) => other !== place);
}
