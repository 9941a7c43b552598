/** The tips of a first game. Each is given once, at the first decision where it matters. */
import type { Options } from '../game';
import type { Event, View } from './pieces';

export type Tip = 'play' | 'pick' | 'side' | 'ante' | 'tie' | 'numbers' | 'carried' | 'kept' | 'last';

/**
 * `events` are those that led to this decision. The most urgent tip comes first. The basic tips depend on
 * the round, because a slow game is reopened for each decision and forgets what was shown.
 */
export function tipsFor(view: View, events: Event[], options: Options): Tip[] {
  const keepsHand = view.hand !== null && view.purses.length === 2 && options.keep_cards === true;
  const matters: [Tip, boolean][] = [
    ['ante', view.phase === 'ante'],
    ['numbers', events.some((event) => event.type === 'reveal' && event.why === 'numbers')],
    ['carried', events.some((event) => event.type === 'carry')],
    ['tie', events.some((event) => event.type === 'tie' && event.again)],
    ['last', view.due > 0 && view.due === view.bag_count],
    ['kept', keepsHand && view.phase === 'play' && view.round === 2],
    ['pick', view.phase === 'pick' && view.round <= 2],
    ['side', view.phase === 'side' && view.round === 1],
    ['play', view.phase === 'play' && view.round === 1],
  ];
  return matters.filter(([, now]) => now).map(([tip]) => tip);
}

export class TipPicker {
  #givenAt = new Map<Tip, number>();

  /** A tip stays for its whole decision, unless the log loads late and brings a more urgent one. */
  tip(decision: number, fitting: Tip[]): Tip | null {
    const tip = fitting.find((one) => (this.#givenAt.get(one) ?? decision) === decision);
    if (tip) this.#givenAt.set(tip, decision);
    return tip ?? null;
  }
}
