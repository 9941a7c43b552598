/** Fetches a game's log and replay, as a player or through a watch link. */
import { api, unwrap, unwrapAll, type Entry, type Table } from '../../api/client';

/** An entry, and the position after it. */
export interface Frame {
  entry: Entry;
  view: unknown;
  decision: number;
  waiting_for: number[];
}

export interface Replay {
  table: Table;
  frames: Frame[];
}

export interface Source {
  log(after: number): Promise<Entry[]>;
  replay(seat: number | null): Promise<Replay>;
}

export function fromSeat(id: string): Source {
  const path = { id };
  return {
    log: (after) => unwrapAll(api.GET('/api/v1/tables/{id}/log/', { params: { path, query: { after } } })),
    replay: (seat) =>
      unwrap(
        api.GET('/api/v1/tables/{id}/replay/', { params: { path, query: { seat: seat ?? undefined } } }),
      ),
  };
}

export function fromWatchLink(code: string): Source {
  const path = { code };
  return {
    log: (after) => unwrapAll(api.GET('/api/v1/watch/{code}/log/', { params: { path, query: { after } } })),
    replay: () => unwrap(api.GET('/api/v1/watch/{code}/replay/', { params: { path } })),
  };
}
