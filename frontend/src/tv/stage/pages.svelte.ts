/** Shows a long list a page at a time, since nobody scrolls a TV. */
import { now } from '../../api/time.svelte';

export const PAGE_MS = 8000;

export interface Page<Item> {
  items: Item[];
  index: number;
  count: number;
}

/** Pages are as even as they can be, so that the last is never nearly empty. */
export function pageAt<Item>(all: Item[], most: number, turn: number): Page<Item> {
  const count = Math.max(1, Math.ceil(all.length / most));
  const index = turn % count;
  const start = (page: number) => Math.ceil((page * all.length) / count);
  return { items: all.slice(start(index), start(index + 1)), index, count };
}

/** Create it while a component is set up. It starts at the first page. */
export function paging<Item>(all: () => Item[], most: () => number): () => Page<Item> {
  const start = now();
  const turn = $derived(Math.max(0, Math.floor((now() - start) / PAGE_MS)));
  return () => pageAt(all(), most(), turn);
}

/** The grid for that many cards, in a box that is half as wide again as it is high. */
export function columnsFor(cards: number): number {
  return cards <= 2 ? cards : cards <= 4 ? 2 : cards <= 6 || cards === 9 ? 3 : 4;
}
