/** Animates a step's events one after another, with their sounds. */
import { tick } from 'svelte';
import { sound, vibrate } from '../../../device/sound';
import { type Motion, reducedMotion } from '../../common/motion';
import type { Step } from '../../common/queue.svelte';
import type { Event, EventOf, Move, View } from '../pieces';
import { sceneOf, emptyScene, drawn, next, type Scene, withAnswer } from '../scene';
import { comeFrom, pulse, parts, slideTo, tumble } from './animations';
import { CLATTER, DRUM_ROLL, RIFFLE } from './sounds';

type MagotStep = Step<View, Move, Event>;

export class Animator {
  /** The event being animated. */
  event = $state.raw<Event | null>(null);
  /** Whether everything but the cards is dimmed. */
  spotlight = $state(false);
  /** Whether the dice are rolling. */
  rolling = $state(false);
  /** The events of the step whose result has been shown. */
  told = $state.raw<Event[]>([]);
  /** Whether cards are about to be turned over, so that no earlier result applies. */
  suspense = $state(false);

  #board: () => Element | undefined;
  #you: () => number | null;
  #shown: (event: Event) => void;
  #current = $state.raw<{ step: MagotStep; scene: Scene } | null>(null);
  #chosen = { decision: 0, seats: [] as number[] };

  constructor(board: () => Element | undefined, you: () => number | null, shown: (event: Event) => void) {
    this.#board = board;
    this.#you = you;
    this.#shown = shown;
  }

  /** A view does not say who had already chosen, so the board reports what it drew. */
  noteChosen(decision: number, seats: number[]): void {
    this.#chosen = { decision, seats };
  }

  scene(step: MagotStep): Scene {
    if (this.#current?.step === step) return this.#current.scene;
    if (!step.before) return emptyScene(step.after);
    const { decision, seat, move } = step.entry;
    const chosen = decision === null || decision === this.#chosen.decision ? this.#chosen.seats : [];
    const scene = { ...sceneOf(step.before, []), chosen };
    return seat === null || step.entry.kind !== 'move' ? scene : withAnswer(scene, seat, move, this.#you());
  }

  async play(step: MagotStep, motion: Motion): Promise<void> {
    const { events, kind } = step.entry;
    this.#current = { step, scene: this.scene(step) };
    if (kind === 'move' && step.before?.phase !== 'ante') this.#sound(motion, 'card');
    try {
      for (const event of events) {
        if (motion.skipped) break;
        await this.#playEvent(event, step, motion);
        this.#shown(event);
        await motion.held;
      }
    } finally {
      this.#current = this.event = null;
      this.spotlight = this.rolling = this.suspense = false;
      this.told = [];
    }
  }

  async #playEvent(event: Event, step: MagotStep, motion: Motion): Promise<void> {
    const before = this.scene(step);
    const after = next(before, event, step.after, this.#you());
    const show = async (scene: Scene) => {
      // A skipped step's scenes would be drawn one after another, and never painted.
      if (motion.skipped) return;
      this.#current = { step, scene };
      await tick();
    };
    this.event = event;

    switch (event.type) {
      case 'roll_off':
        await show(after);
        await this.#throw(motion, this.#all('thrown'), undefined);
        return motion.wait(900);
      case 'roll':
        await show({ ...after, due: 0 });
        await this.#throw(motion, this.#all('die'), this.#one('purse', event.seat));
        await show(after);
        await comeFrom(motion, this.#all('due'), this.#one('bag'));
        return motion.wait(reducedMotion() ? 1100 : 200);
      case 'deal':
        await show(after);
        this.#sound(motion, RIFFLE);
        return comeFrom(motion, this.#all('dealt'), this.#one('loot'));
      case 'ante':
        this.#announce(event);
        await this.#gain(motion, () => show(after), this.#one('purse', event.seat));
        return motion.wait(250);
      case 'pick':
        return show(after);
      case 'sides':
        await this.#turnOver(event, motion, show, { ...after, sides: null }, after);
        return show({ ...after, phase: 'pick', sides: null, chosen: [], contenders: event.contenders });
      case 'reveal':
        if (before.reveal) await show({ ...before, reveal: null, chosen: [] });
        return this.#turnOver(event, motion, show, { ...after, reveal: null }, after);
      case 'tie':
        return this.#tie(event, step, motion, show);
      case 'carry':
        this.#announce(event);
        await this.#draw(motion, () => show(after));
        return motion.wait(1600);
      case 'win':
        await this.#draw(motion, () => show(drawn(before, event.drawn)));
        this.#announce(event);
        await motion.wait(700);
        this.#sound(motion, CLATTER);
        await slideTo(motion, this.#all('coin'), this.#one('purse', event.seat));
        await show(after);
        if (event.seat === this.#you()) this.#sound(motion, 'good');
        await Promise.all([pulse(motion, this.#one('purse', event.seat)), motion.wait(500)]);
        return;
      case 'over':
        this.#announce(event);
        return show(after);
    }
  }

  async #turnOver(
    event: Event,
    motion: Motion,
    show: (scene: Scene) => Promise<void>,
    faceDown: Scene,
    faceUp: Scene,
  ): Promise<void> {
    this.spotlight = this.suspense = true;
    await show(faceDown);
    this.#sound(motion, DRUM_ROLL);
    await motion.wait(650);
    this.#sound(motion, 'flip');
    if (!motion.skipped) vibrate();
    await show(faceUp);
    await motion.wait(400);
    this.#announce(event);
    await motion.wait(event.type === 'reveal' && event.cards.length === 2 ? 1100 : 1700);
    await motion.held;
    this.spotlight = false;
    await motion.wait(250);
  }

  async #tie(
    tie: EventOf<'tie'>,
    step: MagotStep,
    motion: Motion,
    show: (scene: Scene) => Promise<void>,
  ): Promise<void> {
    this.#announce(tie);
    this.#sound(motion, 'bad');
    for (const payment of tie.payments) {
      const paid = next(this.scene(step), { ...tie, payments: [payment] }, step.after, this.#you());
      await this.#gain(motion, () => show(paid), this.#one('purse', payment.seat));
    }
    await motion.wait(tie.payments.length ? 600 : 1100);
  }

  async #throw(motion: Motion, dice: Element[], hand: Element | undefined): Promise<void> {
    this.#sound(motion, 'dice');
    this.rolling = !motion.skipped && !reducedMotion();
    await Promise.all([
      tumble(motion, dice, hand),
      motion.wait(this.rolling ? 520 : 0).then(() => (this.rolling = false)),
    ]);
  }

  async #draw(motion: Motion, show: () => Promise<void>): Promise<void> {
    await Promise.all([pulse(motion, this.#one('bag')), this.#gain(motion, show, this.#one('bag'))]);
  }

  /** Shows a scene whose loot has grown, and brings the new coins in from `place`. */
  async #gain(motion: Motion, show: () => Promise<void>, place: Element | undefined): Promise<void> {
    const there = this.#all('coin');
    await show();
    const added = this.#all('coin').filter((coin) => !there.includes(coin));
    if (added.length) this.#sound(motion, added.length > 1 ? CLATTER : 'coin');
    await comeFrom(motion, added, place);
  }

  #announce(event: Event): void {
    this.told = [...this.told, event];
    this.suspense = false;
    this.#shown(event);
  }

  #sound(motion: Motion, name: Parameters<typeof sound>[0]): void {
    if (!motion.skipped) sound(name);
  }

  #all(part: string): HTMLElement[] {
    return parts(this.#board(), part);
  }

  #one(part: string, seat?: number): HTMLElement | undefined {
    return parts(this.#board(), part, seat)[0];
  }
}
