/** What the board shows and says of one seat. */
import type { Options, Player } from '../../game';
import {
  COLOURS,
  countOf,
  headStart,
  missionProgress,
  points,
  stacks,
  type Colour,
  type View,
} from '../cards';
import { colourCap } from '../outcomes';
import { allColours, anyColour, describeRow } from './colours';
import { t } from './messages.yaml';

export interface SeatProps {
  player: Player;
  view: View;
  options: Options;
  /** The colours to highlight. */
  lit: readonly Colour[];
  /** It is this seat's turn. */
  playing: boolean;
  /** The card is meant for this seat's row. */
  aimedAt: boolean;
  winner: boolean;
}

export function fullColours(view: View, options: Options, seat: number): Colour[] {
  return COLOURS.filter((colour) => countOf(view.piles[seat], colour) === colourCap(options));
}

/** All that a seat's drawing shows, for a screen reader. */
export function describe({
  player,
  view,
  options,
  winner,
}: Pick<SeatProps, 'player' | 'view' | 'options' | 'winner'>): string {
  const { seat } = player;
  const secret = view.secrets?.[seat];
  const secretBack = view.secret_backs?.[seat];
  const matches = (view.top_back ?? []).filter((colour) => countOf(view.rows[seat], colour));
  const full = fullColours(view, options, seat);
  return [
    winner && `${t.winner}.`,
    player.resigned ? `${t.resigned}.` : player.autopilot && `${t.autopilot}.`,
    describeRow(stacks(view.rows[seat])),
    matches.length && t.matches({ colours: allColours(matches) }),
    t.pileOf({ count: points(view, seat), target: view.target }),
    headStart(view, seat) && t.withHeadStart({ size: headStart(view, seat) }),
    full.length && t.full({ colours: allColours(full) }),
    secret
      ? t.missionKnown({ colour: secret, count: missionProgress(view, seat) ?? 0 })
      : secretBack && t.missionUnknown({ colours: anyColour(secretBack) }),
  ]
    .filter(Boolean)
    .join(' ');
}
