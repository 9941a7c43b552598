/** A line of the turn log. `move` is null while it is a secret. */
export interface Entry<Move = unknown, Event = unknown> {
  seq: number;
  kind: string;
  decision: number | null;
  seat: number | null;
  by: string | null;
  move: Move | null;
  events: Event[];
}
