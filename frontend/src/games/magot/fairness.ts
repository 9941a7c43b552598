/** Redoes a game's dice and shuffles from its seed, and compares them with what its log announced. */
import type { ChanceCheck, PlayedGame } from '../game';
import { Chance } from '../common/chance';
import { t } from './messages.yaml';
import { BAG, type Card, DECK, type Event, type EventOf, type Move, total } from './pieces';

type Subject = 'first' | 'dice' | 'coins' | 'cards';

class Audit {
  tallies: Record<Subject, { count: number; ok: boolean }> = {
    first: { count: 0, ok: true },
    dice: { count: 0, ok: true },
    coins: { count: 0, ok: true },
    cards: { count: 0, ok: true },
  };

  #chance: Chance;
  #seats: number;
  #byChance: boolean;
  #bag: number[];
  #highest: number[];
  #due = 0;
  /** The last deal, with a gap for each card turned over since. */
  #cards: (Card | null)[] = [];
  #picks = new Map<number, number>();

  constructor({ seed, seats, options }: PlayedGame<Move, Event>) {
    this.#chance = new Chance(seed);
    this.#seats = seats;
    this.#byChance = options.mode === 'chance';
    this.#bag = this.#chance.shuffled(BAG);
    this.#highest = [0, 1, 2, 3].slice(0, seats);
  }

  follow(event: Event): void {
    if (event.type === 'roll_off') this.#rollOff(event);
    else if (event.type === 'roll') this.#roll(event);
    else if (event.type === 'deal') this.#cards = this.#chance.shuffled(DECK);
    else if (event.type === 'pick') this.#picks.set(event.seat, event.slot);
    else if (event.type === 'reveal') this.#reveal(event);
    else if (event.type === 'win' || event.type === 'carry') this.#draw(event.drawn);
    else if (event.type === 'over') this.#record('coins', 0, this.#bag.length === 0);
  }

  #record(subject: Subject, count: number, ok: boolean): void {
    const tally = this.tallies[subject];
    this.tallies[subject] = { count: tally.count + count, ok: tally.ok && ok };
  }

  #rollOff(event: EventOf<'roll_off'>): void {
    const throws = this.#highest.map((seat) => ({ seat, dice: this.#chance.twoDice() }));
    const best = Math.max(...throws.map(({ dice }) => total(dice)));
    this.#highest = throws.filter(({ dice }) => total(dice) === best).map(({ seat }) => seat);
    const [redone, logged] = [throws, event.throws].map((all) => all.map(({ seat, dice }) => [seat, dice]));
    this.#record('first', 1, same(redone, logged) && same(this.#highest, event.highest));
  }

  #roll(event: EventOf<'roll'>): void {
    const dice = this.#chance.twoDice();
    const roller = ((this.#highest[0] ?? 0) + this.tallies.dice.count) % this.#seats;
    // The coins of the round before must have been drawn, or a part of the record is missing.
    this.#record('coins', 0, this.#due === 0);
    this.#due = Math.min(total(dice), this.#bag.length);
    this.#record('dice', 1, same([dice, roller, this.#due], [event.dice, event.seat, event.due]));
  }

  #draw(coins: number[]): void {
    this.#record('coins', coins.length, same(this.#bag.splice(0, this.#due), coins));
    this.#due = 0;
  }

  #reveal(event: EventOf<'reveal'>): void {
    const each = DECK.length / this.#seats;
    for (const { seat, card, slot } of event.cards) {
      const mayHold = (place: number) =>
        this.#byChance
          ? place === slot && place === this.#picks.get(seat)
          : Math.floor(place / each) === seat;
      const place = this.#cards.findIndex((dealt, place) => dealt === card && mayHold(place));
      if (place >= 0) this.#cards[place] = null;
      this.#record('cards', 1, place >= 0);
    }
  }
}

function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

export function checkChance(game: PlayedGame<Move, Event>): ChanceCheck[] {
  try {
    const audit = new Audit(game);
    for (const entry of game.entries) for (const event of entry.events) audit.follow(event);
    const { first, dice, coins, cards } = audit.tallies;
    const turnedOver = game.options.mode === 'chance' ? t.checks.slots : t.checks.hands;
    // A game that was given up early may have drawn no coin and turned no card, but it did roll.
    return [
      { label: t.checks.first, ok: first.ok && first.count > 0 },
      { label: t.checks.dice({ count: dice.count }), ok: dice.ok && dice.count > 0 },
      ...(coins.count || !coins.ok ? [{ label: t.checks.coins({ count: coins.count }), ok: coins.ok }] : []),
      ...(cards.count ? [{ label: turnedOver({ count: cards.count }), ok: cards.ok }] : []),
    ];
  } catch {
    return [{ label: t.checks.readable, ok: false }];
  }
}
