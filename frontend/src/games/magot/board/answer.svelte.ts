/** The answer that a player is putting together. It belongs to its decision, so rivals' moves leave it be. */
import { sound, vibrate } from '../../../device/sound';
import { Choice, sameMove } from '../../shared/choice.svelte';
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
  #offered = $state.raw<{ decision: number; hint: Move | null; coins: number[] } | null>(null);
  #begunBehind = false;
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
    const own = this.#offered;
    if (own?.decision === decision && (!hint || sameMove(hint, own.hint))) return own.coins;
    return hint?.type === 'ante' ? hint.tokens : (this.cheapest ?? []);
  }

  set offer(coins: number[]) {
    const { decision, hint } = this.#asked();
    this.#offered = { decision, hint, coins };
    sound('coin');
  }

  /** What the button would play. */
  get move(): Move | null {
    if (!this.cheapest) return this.choice.move;
    const ante: Move = { type: 'ante', tokens: heap(this.offer) };
    return this.choice.allows(ante) ? ante : null;
  }

  /** A rival took the card that this player was going for. */
  get wasTaken(): boolean {
    const { decision, legalMoves } = this.#asked();
    const touched = this.#touched;
    return touched?.decision === decision && legalMoves.length > 0 && !this.choice.allows(touched.move);
  }

  /** A finger comes down. The table may catch up before it lifts, and the tap is still one on the old position. */
  begin(): void {
    this.#begunBehind = this.#asked().behind;
  }

  tap(move: Move): void {
    const blind = this.#catchUp();
    if (!this.choice.allows(move)) return;
    this.#touched = { decision: this.#asked().decision, move };
    sound('tap');
    vibrate();
    if (blind) this.choice.select(move);
    else this.choice.tap(move);
  }

  /** The big button: it skips what is being acted out, or else plays the move. */
  press(): void {
    const move = this.move;
    if (this.#catchUp() || !move) return;
    this.choice.select(move);
    this.choice.play();
  }

  /** True if the player was looking at an earlier position. Their tap must not play in one they have not seen. */
  #catchUp(): boolean {
    const { behind, catchUp } = this.#asked();
    const blind = behind || this.#begunBehind;
    this.#begunBehind = false;
    if (behind) catchUp();
    return blind;
  }
}
