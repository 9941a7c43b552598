/** The answer that a player is putting together. It belongs to its decision, so rivals' moves leave it be. */
import { sound, vibrate } from '../../../ui/sound';
import { Choice } from '../../kit/choice.svelte';
import { heap, type Move } from '../pieces';

interface Asked {
  decision: number;
  legalMoves: Move[];
  hint: Move | null;
  confirm: boolean;
  /** The board still shows an earlier position. */
  behind: boolean;
  catchUp: () => void;
  onmove: (move: Move) => void;
}

export class Answer {
  readonly choice: Choice<Move>;

  #asked: () => Asked;
  #offered = $state.raw<{ decision: number; coins: number[] } | null>(null);
  #touched = $state.raw<{ decision: number; move: Move } | null>(null);

  constructor(asked: () => Asked) {
    this.#asked = asked;
    this.choice = new Choice(asked);
  }

  /** The cheapest legal ante, or null if none is asked for. */
  get cheapest(): number[] | null {
    const [first] = this.#asked().legalMoves;
    return first?.type === 'ante' ? first.tokens : null;
  }

  get offer(): number[] {
    const { decision, hint } = this.#asked();
    if (this.#offered?.decision === decision) return this.#offered.coins;
    return hint?.type === 'ante' ? hint.tokens : (this.cheapest ?? []);
  }

  set offer(coins: number[]) {
    this.#offered = { decision: this.#asked().decision, coins };
    sound('coin');
  }

  /** What the button would play. */
  get move(): Move | null {
    if (!this.cheapest) return this.choice.move;
    const ante: Move = { type: 'ante', tokens: heap(this.offer) };
    return this.choice.allows(ante) ? ante : null;
  }

  /** A rival took the card that this player was going for. */
  get forestalled(): boolean {
    const { decision, legalMoves } = this.#asked();
    const touched = this.#touched;
    return touched?.decision === decision && legalMoves.length > 0 && !this.choice.allows(touched.move);
  }

  tap(move: Move): void {
    const { behind, catchUp, decision } = this.#asked();
    if (behind) catchUp();
    if (!this.choice.allows(move)) return;
    this.#touched = { decision, move };
    sound('tap');
    vibrate();
    // A tap on an earlier position must never play in one that the player has not seen.
    if (behind) this.choice.select(move);
    else this.choice.tap(move);
  }

  send(): void {
    const move = this.move;
    if (!move) return;
    this.choice.select(move);
    this.choice.play();
  }
}
