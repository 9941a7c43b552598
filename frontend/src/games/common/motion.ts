/** Animations that can be skipped. The page already shows the final state without them. */

export function reducedMotion(): boolean {
  return globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches ?? false;
}

const EASE = 'cubic-bezier(0.3, 0.7, 0.3, 1)';

/** Runs the animations of one step. Once the step is skipped, they all end at once. */
export class Motion {
  /** Resolves once the voice has said all that was shown so far. */
  held: Promise<unknown> | undefined;

  #skipped = new AbortController();
  #speed: () => number;

  constructor(speed: () => number = () => 1) {
    this.#speed = speed;
  }

  get skipped(): boolean {
    return this.#skipped.signal.aborted;
  }

  skip(): void {
    this.#skipped.abort();
  }

  holdFor(said: Promise<void>): void {
    const skipped = new Promise((resolve) => this.#skipped.signal.addEventListener('abort', resolve));
    this.held = Promise.race([said, skipped]);
  }

  /** A pause for reading. It also applies under reduced motion. */
  wait(ms: number): Promise<void> {
    if (this.skipped) return Promise.resolve();
    return new Promise((resolve) => {
      setTimeout(resolve, ms / this.#speed());
      this.#skipped.signal.addEventListener('abort', () => resolve());
    });
  }

  async animate(
    element: Element | null | undefined,
    keyframes: Keyframe[],
    ms: number,
    options: KeyframeAnimationOptions = {},
  ): Promise<void> {
    if (!element || this.skipped || reducedMotion()) return;
    const animation = element.animate(keyframes, {
      duration: ms,
      easing: EASE,
      fill: 'backwards',
      ...options,
    });
    animation.playbackRate = this.#speed();
    this.#skipped.signal.addEventListener('abort', () => animation.cancel());
    await animation.finished.catch(() => undefined);
  }

  /** Animates an element from `from` to where it is rendered. */
  async arrive(
    element: Element | null | undefined,
    from: Element | null | undefined,
    ms = 400,
  ): Promise<void> {
    if (!element || !from || this.skipped || reducedMotion()) return;
    const start = offset(element.getBoundingClientRect(), from.getBoundingClientRect());
    await this.animate(element, [{ transform: start }, { transform: 'none' }], ms);
  }
}

/** The transform that centres `own` on `place`, shrunk if it would not fit there. */
function offset(own: DOMRect, place: DOMRect): string {
  const x = place.left + place.width / 2 - own.left - own.width / 2;
  const y = place.top + place.height / 2 - own.top - own.height / 2;
  const scale = Math.min(1, place.width / own.width, place.height / own.height) || 1;
  return `translate(${x}px, ${y}px) scale(${scale})`;
}
