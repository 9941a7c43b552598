/** What a move would do for each colour that the top card can be. It uses nothing that the table can't see. */
import type { Options } from '../game';
import { countOf, size, type Colour, type View } from './cards';

export interface Outcome {
  colour: Colour;
  kind: 'score' | 'steal' | 'miss' | 'penalty' | 'discard';
  /** The cards won, the drawn one included. */
  count: number;
}

export function colourCap(options: Options): number | null {
  return typeof options.colour_cap === 'number' ? options.colour_cap : null;
}

/** The outcomes if `seat` turns the card over on the row of `target`. */
export function outcomesOf(view: View, options: Options, seat: number, target: number): Outcome[] {
  return (view.top_back ?? []).map((colour) => {
    const room = (colourCap(options) ?? Infinity) - countOf(view.piles[seat], colour);
    const matched = countOf(view.rows[target], colour);
    if (room === 0) return { colour, kind: 'discard', count: 0 };
    if (matched && target === seat) return { colour, kind: 'score', count: Math.min(matched + 1, room) };
    if (matched) return { colour, kind: 'steal', count: matched + 1 };
    const pays = options.steal_penalty && target !== seat && size(view.rows[seat]) > 0;
    return { colour, kind: pays ? 'penalty' : 'miss', count: 0 };
  });
}
