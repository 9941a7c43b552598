import { list } from '../../../i18n/format';
import type { Colour } from '../cards';

const FEMININE: Record<Colour, string> = {
  red: 'rouge',
  orange: 'orange',
  yellow: 'jaune',
  green: 'verte',
  blue: 'bleue',
  purple: 'violette',
  pink: 'rose',
};
const MASCULINE = { ...FEMININE, green: 'vert', blue: 'bleu', purple: 'violet' };

/** The pieces that sentences are made of, in English. */
export const english = {
  colour: (colour: Colour): string => colour,
  cards: (count: number) => `${count} card${count === 1 ? '' : 's'}`,
  coloured: (count: number, colour: Colour) => `${count} ${colour} card${count === 1 ? '' : 's'}`,
  either: (colours: readonly Colour[]) => list([...colours], 'disjunction'),
};

export const french = {
  colour: (colour: Colour) => MASCULINE[colour],
  /** As it follows "une carte". */
  feminine: (colour: Colour) => FEMININE[colour],
  cards: (count: number) => `${count} carte${count > 1 ? 's' : ''}`,
  coloured: (count: number, colour: Colour) =>
    `${french.cards(count)} ${FEMININE[colour]}${count > 1 && colour !== 'orange' ? 's' : ''}`,
  either: (colours: readonly Colour[]) => list(colours.map(french.feminine), 'disjunction'),
};
