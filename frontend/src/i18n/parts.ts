/** The named parts with which messages speak of players. */
import { list } from './format';
import { isolate } from './isolate';

/** For `{you, select, true {…} other {{name} …}}`. Null is the reader. */
export function personParts(name: string | null): { you: boolean; name: string } {
  return { you: name === null, name: name ?? '' };
}

/** `{names}` as a list, and their `{count}` for the verb to agree with. */
export function peopleParts(names: string[]): { names: string; count: number } {
  return { names: list(names), count: names.length };
}

/** For a sentence about several players. Each language puts the reader at its own place in the list. */
export function groupParts(players: (string | null)[]) {
  const others = players.filter((name) => name !== null);
  return { ...peopleParts(others), commaNames: others.map(isolate).join(', '), you: players.includes(null) };
}
