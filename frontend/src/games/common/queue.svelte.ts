/** The queue of steps that a board animates, one after another. The table's screen fills it. */
import { tick } from 'svelte';
import type { Entry } from '../entry';
import { Motion } from './motion';

/** One change to the position. `before` is null for the set-up. */
export interface Step<View, Move, Event> {
  entry: Entry<Move, Event>;
  before: View | null;
  after: View;
}

type Animator<View, Move, Event> = (step: Step<View, Move, Event>, motion: Motion) => Promise<void>;

/** A board further behind than this drops its oldest steps. */
const MAX_BACKLOG = 12;

export class EventQueue<View = unknown, Move = unknown, Event = unknown> {
  /** The step being played, or null when the board shows the latest position. */
  step = $state.raw<Step<View, Move, Event> | null>(null);

  #backlog: Step<View, Move, Event>[] = [];
  #animator: Animator<View, Move, Event> | null = null;
  #motion: Motion | null = null;
  #played: Promise<void> = Promise.resolve();

  /** For a board's `onMount`. The page shows `step` by the time that `animator` is called. */
  listen(animator: Animator<View, Move, Event>): () => void {
    this.#animator = animator;
    return () => {
      if (this.#animator !== animator) return;
      this.#animator = null;
      this.skip();
    };
  }

  /** Resolves once the board has caught up. */
  push(step: Step<View, Move, Event>): Promise<void> {
    this.#backlog = [...this.#backlog, step].slice(-MAX_BACKLOG);
    if (!this.#motion) this.#played = this.#play();
    return this.#played;
  }

  /** Jumps to the latest position: a board calls it when a tap should not wait. */
  skip(): void {
    this.#backlog = [];
    this.#motion?.skip();
  }

  /** The speed depends on the number of decisions that wait, not of answers. */
  #decisionsBehind(): number {
    return this.#backlog.filter(({ entry }, index, all) => entry.decision !== all[index - 1]?.entry.decision)
      .length;
  }

  async #play(): Promise<void> {
    for (let step = this.#backlog.shift(); step; step = this.#backlog.shift()) {
      const motion = new Motion(() => 1 + Math.max(0, this.#decisionsBehind() - 1) / 2);
      this.#motion = motion;
      this.step = step;
      await tick();
      await this.#animator?.(step, motion).catch(reportError);
    }
    this.#motion = null;
    this.step = null;
  }
}
