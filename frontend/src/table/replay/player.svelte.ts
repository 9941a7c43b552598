/** Moves through a game's frames: by a jump, a step, or playing on. */
import { positionAfter, type Playback } from '../playback/playback.svelte';
import type { Frame } from '../playback/source';

/** The pause after each move, whatever its animation took. */
const PAUSE_MS = 500;
/** Time to take in a position before its move is played. */
const LOOK_MS = 1200;

export class ReplayPlayer {
  index = $state(0);
  playing = $state(false);

  #frames: () => Frame[];
  #playback: Playback;
  #run = 0;

  constructor(frames: () => Frame[], playback: Playback, index: number) {
    this.#frames = frames;
    this.#playback = playback;
    this.jump(index);
  }

  get last(): number {
    return this.#frames().length - 1;
  }

  pause(): void {
    this.#run++;
    this.playing = false;
  }

  jump(index: number): void {
    this.pause();
    this.#playback.stop();
    this.#show(index);
  }

  forward(): void {
    this.jump(this.index);
    this.#step();
  }

  /** Plays the next move after a moment, unless a control is used first. */
  playOne(): void {
    const run = this.#run;
    setTimeout(() => run === this.#run && this.forward(), LOOK_MS);
  }

  async play(): Promise<void> {
    this.jump(this.index === this.last ? 0 : this.index);
    const run = this.#run;
    this.playing = true;
    while (run === this.#run && this.index < this.last) {
      await this.#step();
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
    if (run === this.#run) this.playing = false;
  }

  #show(index: number): void {
    this.index = Math.max(0, Math.min(this.last, index));
    const frame = this.#frames()[this.index];
    if (frame) this.#playback.past = positionAfter(frame);
  }

  async #step(): Promise<void> {
    const [before, after] = this.#frames().slice(this.index, this.index + 2);
    if (!before || !after) return;
    this.#show(this.index + 1);
    if (after.entry.kind === 'move') await this.#playback.step(after.entry, before.view, after.view);
  }
}
