/** Plays a step's events on the board: what is drawn meanwhile, and how it moves. */
import { tick } from 'svelte';
import { sound, vibrate } from '../../../device/sound';
import { reducedMotion, type Motion } from '../../common/motion';
import type { Step } from '../../common/queue.svelte';
import type { Mood } from '../art/drawings';
import { add, FIRST_ROW, type Card, type Colour, type Event, type Move, type View } from '../cards';
import { t } from './messages.yaml';
import { Places, type Trip } from './places';
import { bubbles, DRAIN, PLOP, PUNCH } from './sounds';

/** At most this many cards are drawn in flight. */
const MAX_FLYERS = 8;

type Of<Type> = Extract<Event, { type: Type }>;

export class Animator {
  /** The position at this point of the animation. */
  view = $state.raw<View | null>(null);
  drawn = $state.raw<Card | null>(null);
  faceUp = $state(false);
  mood = $state<Mood>();
  /** The row that the drawn card is meant for. */
  target = $state<number | null>(null);
  flyers = $state.raw<Colour[]>([]);
  burst = $state.raw<{ text: string; good: boolean; x: number; y: number } | null>(null);

  #places: Places;
  #you: () => number | null;
  #shown: (event: Event) => void;

  constructor(
    board: () => HTMLElement | undefined,
    you: () => number | null,
    shown: (event: Event) => void = () => undefined,
  ) {
    this.#places = new Places(board);
    this.#you = you;
    this.#shown = shown;
  }

  async play({ entry, before, after }: Step<View, Move, Event>, motion: Motion): Promise<void> {
    this.view = before ?? undealt(after);
    try {
      for (const [index, event] of entry.events.entries()) {
        if (motion.skipped) break;
        if (event.type === 'turned') await this.#turn(event, entry.events[index + 1], after, motion);
        else await this.#show(event, after, motion);
        this.#shown(event);
      }
    } finally {
      this.view = after;
      this.drawn = this.target = this.burst = null;
      this.flyers = [];
    }
  }

  async #show(event: Exclude<Event, Of<'turned'>>, after: View, motion: Motion): Promise<void> {
    const at = this.#places;
    const { seat } = event;
    switch (event.type) {
      case 'dealt':
        return this.#deal(event, motion);
      case 'secret_dealt':
        if (seat !== 0) return;
        sound('card');
        this.#change({
          secrets: after.secrets,
          secret_backs: after.secret_backs,
          deck_count: after.deck_count,
        });
        await tick();
        await Promise.all(at.all('[data-mission]').map((card) => motion.arrive(card, at.deck())));
        return;
      case 'goes_first':
        sound(bubbles(2));
        return this.#showBurst(t.burst.first, true, at.row(seat), motion);
      case 'scored':
        return this.#score(event, motion);
      case 'stole':
        return this.#steal(event, motion);
      case 'missed':
        await this.#land(at.stack(event.target, event.colour), motion);
        if (motion.skipped) return;
        this.#addToRow(event.target, event.colour, 1);
        sound(PLOP);
        return this.#showBurst(t.burst.miss, false, at.row(event.target), motion);
      case 'discarded':
        this.#showBurst(t.burst.discard, false, at.pile(seat), motion);
        sound(DRAIN);
        await this.#land(at.discard(), motion);
        this.#change({ discarded: after.discarded });
        return motion.wait(400);
      case 'owes':
        sound('bad');
        return this.#showBurst(t.burst.owes, false, at.row(seat), motion);
      case 'gave': {
        const { colour, target } = event;
        this.burst = null;
        at.bringIntoView(target);
        this.#addToRow(seat, colour, -1);
        sound('card');
        await this.#fly(
          [{ colour, from: at.stack(seat, colour), to: at.stack(target, colour) }],
          550,
          motion,
        );
        this.#addToRow(target, colour, 1);
        return this.#showBurst('+1', true, at.stack(target, colour), motion);
      }
      case 'plays_again':
        sound('good');
        return this.#showBurst(t.burst.again, true, at.row(seat), motion);
    }
  }

  async #deal({ seat, cards }: Of<'dealt'>, motion: Motion): Promise<void> {
    const at = this.#places;
    sound('card');
    await tick();
    await this.#fly(
      cards.map(({ face }) => ({ colour: face, from: at.deck(), to: at.stack(seat, face) })),
      220,
      motion,
    );
    for (const { face } of cards) this.#addToRow(seat, face, 1);
    this.#change({ deck_count: (this.view?.deck_count ?? 0) - FIRST_ROW });
  }

  /** The card leaves the deck face down, and only turns over once it is at the chosen row. */
  async #turn({ target, card }: Of<'turned'>, outcome: Event | undefined, after: View, motion: Motion) {
    this.drawn = card;
    this.faceUp = false;
    this.target = target;
    this.mood = ({ scored: 'cheer', stole: 'sly' } as Record<string, Mood>)[outcome?.type ?? ''] ?? 'oops';
    // The next card's back is hidden for now, so that only one card draws attention.
    this.#change({ top_back: null, deck_count: after.deck_count });
    await tick();
    if (motion.skipped) return;
    this.#places.bringIntoView(target);
    const element = this.#places.drawn();
    const over = this.#places.hoverOver(target);
    const turn = (degrees: number) => ({ transform: `${over} perspective(30em) rotateY(${degrees}deg)` });
    sound('card');
    await motion.animate(element, [{ transform: 'none' }, { transform: over }], 360, { fill: 'both' });
    await motion.animate(element, [turn(0), turn(90)], 140, { fill: 'both', easing: 'ease-in' });
    if (motion.skipped) return;
    this.faceUp = true;
    sound('flip');
    await motion.animate(element, [turn(-90), turn(0)], 160, { fill: 'both', easing: 'ease-out' });
    await motion.wait(reducedMotion() ? 800 : 380);
  }

  async #score({ seat, colour, count, discarded }: Of<'scored'>, motion: Motion): Promise<void> {
    const at = this.#places;
    const from = at.stack(seat, colour);
    await this.#land(from, motion);
    if (motion.skipped) return;
    this.#addToRow(seat, colour, 1 - count - discarded);
    sound(bubbles(count));
    if (seat === this.#you()) vibrate([15, 40, 15]);
    const trips = [
      ...many(count, { colour, from, to: at.pile(seat) }),
      ...many(discarded, { colour, from, to: at.discard() }),
    ];
    await this.#fly(trips, 420, motion);
    if (this.view)
      this.#change({
        piles: add(this.view.piles, seat, colour, count),
        discarded: this.view.discarded + discarded,
      });
    await this.#showBurst(`+${count}`, true, at.pile(seat), motion);
  }

  async #steal({ seat, target, colour, count }: Of<'stole'>, motion: Motion): Promise<void> {
    const at = this.#places;
    const [from, to] = [at.stack(target, colour), at.stack(seat, colour)];
    await this.#land(from, motion);
    if (motion.skipped) return;
    sound(PUNCH);
    if (this.#you() === seat || this.#you() === target) vibrate(50);
    this.#showBurst(t.burst.steal, true, from, motion);
    motion.animate(
      at.seat(target),
      [0, -5, 4, -2, 0].map((x) => ({ translate: `${x}px` })),
      300,
    );
    this.#addToRow(target, colour, 1 - count);
    await this.#fly(many(count, { colour, from, to }), 480, motion);
    this.#addToRow(seat, colour, count);
    await this.#showBurst(`+${count}`, true, to, motion);
  }

  async #land(place: Element | null, motion: Motion): Promise<void> {
    const path = [this.#places.hoverOver(this.target ?? 0), this.#places.landOn(place)];
    await motion.animate(
      this.#places.drawn(),
      path.map((transform) => ({ transform })),
      200,
      { fill: 'both' },
    );
    this.drawn = null;
  }

  async #fly(trips: Trip[], ms: number, motion: Motion): Promise<void> {
    if (motion.skipped || reducedMotion()) return;
    this.flyers = trips.map(({ colour }) => colour);
    await tick();
    const flyers = this.#places.all('[data-flyer]');
    // All are measured before any moves: a measure after each start would restyle the page each time.
    const paths = trips.map((trip, index) => this.#places.path(flyers[index], trip));
    await Promise.all(
      paths.map((path, index) =>
        motion.animate(flyers[index], path, ms, { delay: (index * ms) / 8, easing: 'ease-in-out' }),
      ),
    );
    this.flyers = [];
  }

  #showBurst(text: string, good: boolean, place: Element | null, motion: Motion): Promise<void> {
    if (!motion.skipped) this.burst = { text, good, ...this.#places.centre(place) };
    return motion.wait(420);
  }

  #addToRow(seat: number, colour: Colour, count: number): void {
    if (this.view) this.#change({ rows: add(this.view.rows, seat, colour, count) });
  }

  #change(fields: Partial<View>): void {
    if (this.view) this.view = { ...this.view, ...fields };
  }
}

function many(count: number, trip: Trip): Trip[] {
  return Array.from({ length: Math.min(count, MAX_FLYERS) }, () => trip);
}

/** The table before the deal. */
function undealt(dealt: View): View {
  const out = dealt.rows.length * FIRST_ROW + (dealt.secrets?.length ?? 0);
  return {
    ...dealt,
    rows: dealt.rows.map(() => ({})),
    deck_count: dealt.deck_count + out,
    top_back: null,
    secrets: null,
    secret_backs: null,
  };
}
