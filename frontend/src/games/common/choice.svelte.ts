/** Select, then confirm. Others' moves keep the selection, and the next decision clears it. */
import { afterPaint } from '../../device/after-paint';

interface Question<Move> {
  decision: number;
  legalMoves: Move[];
  confirm: boolean;
  /** Whether the board still shows an earlier position, and how it jumps to the latest. */
  behind?: boolean;
  catchUp?: () => void;
  onmove: (move: Move) => void;
}

/** Moves are small JSON objects, whose keys may come in any order. */
export function sameMove(a: unknown, b: unknown): boolean {
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return a === b;
  const fields = Object.entries(a);
  return (
    fields.length === Object.keys(b).length &&
    fields.every(([key, one]) => sameMove(one, Reflect.get(b, key)))
  );
}

export class Choice<Move> {
  #question: () => Question<Move>;
  #made = $state.raw<{ decision: number; move: Move } | null>(null);
  #begunBehind = false;

  /** In a board: `new Choice(() => ({ decision, legalMoves, confirm, onmove }))`. */
  constructor(question: () => Question<Move>) {
    this.#question = question;
  }

  /** The selected move, for as long as it can be played. */
  get move(): Move | null {
    const made = this.#made;
    return made?.decision === this.#question().decision && this.allows(made.move) ? made.move : null;
  }

  allows(move: Move): boolean {
    return this.#question().legalMoves.some((legal) => sameMove(legal, move));
  }

  is(move: Move): boolean {
    return sameMove(this.move, move);
  }

  /** Call it on pointer down and key down. A tap that starts during an animation is one on the old position. */
  begin(): void {
    this.#begunBehind = this.#question().behind ?? false;
  }

  /** Skips the animation. True if the board showed an earlier position: that tap must not play a move. */
  catchUp(when = (skip: () => void) => skip()): boolean {
    const { behind = false, catchUp } = this.#question();
    const wasBehind = behind || this.#begunBehind;
    this.#begunBehind = false;
    if (behind && catchUp) when(catchUp);
    return wasBehind;
  }

  /** Selects a move; plays it if it was selected already, or if the player asked for no second tap. */
  tap(move: Move): void {
    // The selection is painted first, because catching up redraws the whole board.
    const wasBehind = this.catchUp(afterPaint);
    if (!this.allows(move)) return;
    const sure = this.is(move) || !this.#question().confirm;
    this.select(move);
    if (sure && !wasBehind) this.play();
  }

  select(move: Move): void {
    this.#made = { decision: this.#question().decision, move };
  }

  clear(): void {
    this.#made = null;
  }

  play(): void {
    const move = this.move;
    this.clear();
    if (move !== null) this.#question().onmove(move);
  }
}
