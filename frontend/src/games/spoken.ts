/** A game's sentences for the ear: short, in a child's words, and naming things by their pictures. */
import type { Step } from './common/queue.svelte';
import type { Entry } from './entry';
import type { Setting } from './players';

/** A decision that is put to `you`. */
export interface Question<View, Move, Event> extends Setting {
  you: number;
  /** An onlooker's view. */
  view: View;
  log: Entry<Move, Event>[];
  decision: number;
  legalMoves: Move[];
  selected: Move | null;
}

interface Asking {
  /** The choices on offer, or else what is selected and how to confirm it. */
  prompt: string[];
  /** Where to tap. It is said the first times, and on request. */
  how?: string[];
  /** For a first game, the most useful first. One that is new is said. */
  tips?: string[];
  /** The prompt is about what the player has just selected. */
  confirms?: boolean;
}

/**
 * Everyone in the room hears these. All but `secret` get an onlooker's views, and `ask` must say the same
 * whichever secret move is legal or selected.
 */
export interface Spoken<View = unknown, Move = unknown, Event = unknown> {
  ask(question: Question<View, Move, Event>): Asking;
  /** What an event did, once the board has shown it. */
  tell(event: Event, step: Step<View, Move, Event>, setting: Setting): string[];
  /** For a first game: what the reader can learn from a move. */
  tipAfter?(step: Step<View, Move, Event>, setting: Setting & { you: number }): string | undefined;
  /** A move as advice, in a sentence. */
  advise(move: Move, setting: Setting): string;
  /** What only this seat may know. It is said only on a tap that asks for it. */
  secret(view: View, seat: number): string[];
}
