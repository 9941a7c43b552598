/** Lists of colours, in the reader's language. */
import { list } from '../../../i18n/format';
import type { Colour } from '../cards';
import { t as gameMessages } from '../messages.yaml';
import { t } from './messages.yaml';

/** What a card can be: "red, green or blue". */
export function anyColour(colours: Colour[]): string {
  return list(
    colours.map((colour) => gameMessages.cardColour[colour]),
    'disjunction',
  );
}

export function allColours(colours: Colour[]): string {
  return list(colours.map((colour) => t.colour[colour]));
}

export function describeRow(stacks: [Colour, number][]): string {
  if (!stacks.length) return t.emptyRow;
  return t.row({ stacks: list(stacks.map(([colour, count]) => t.stack({ colour, count }))) });
}
