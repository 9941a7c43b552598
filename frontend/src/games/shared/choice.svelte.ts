/** Select, then confirm. A choice belongs to its decision: others' moves leave it be, and the next decision clears it. */

interface Asked<Move> {
  decision: number;
  legalMoves: Move[];
  confirm: boolean;
  onmove: (move: Move) => void;
}

/** Moves are small JSON objects, whose keys may come in any order. */
export function sameMove(a: unknown, b: unknown): boolean {
  const spell = (move: unknown) => JSON.stringify(move, Object.keys(move ?? {}).sort());
  return spell(a) === spell(b);
}

export class Choice<Move> {
  #asked: () => Asked<Move>;
  #made = $state.raw<{ decision: number; move: Move } | null>(null);

  /** In a board: `new Choice(() => ({ decision, legalMoves, confirm, onmove }))`. */
  constructor(asked: () => Asked<Move>) {
    this.#asked = asked;
  }

  /** The selected move, for as long as it can be played. */
  get move(): Move | null {
    const made = this.#made;
    return made?.decision === this.#asked().decision && this.allows(made.move) ? made.move : null;
  }

  allows(move: Move): boolean {
    return this.#asked().legalMoves.some((legal) => sameMove(legal, move));
  }

  is(move: Move): boolean {
    return sameMove(this.move, move);
  }

  /** Selects a move; plays it if it was selected already, or if the player asked for no second tap. */
  tap(move: Move): void {
    if (!this.allows(move)) return;
    const sure = this.is(move) || !this.#asked().confirm;
    this.select(move);
    if (sure) this.play();
  }

  select(move: Move): void {
    this.#made = { decision: this.#asked().decision, move };
  }

  clear(): void {
    this.#made = null;
  }

  play(): void {
    const move = this.move;
    this.clear();
    if (move !== null) this.#asked().onmove(move);
  }
}
