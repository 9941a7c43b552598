/** A finished table, reached by its id or through its watch link. */
import { api, at, unwrap, type Schema, type Table } from '../api/client';

export interface Source {
  /** The address of the table's screen. Those of its replay, review and fairness check start with it. */
  path: string;
  table(): Promise<Table>;
  replay(): Promise<Schema<'Replay'>>;
  transcript(): Promise<Schema<'Transcript'>>;
  askForReview(): Promise<Schema<'Review'>>;
  review(): Promise<Schema<'Review'>>;
}

// The client's types turn a pair of dice into a list, hence the casts.
export function sourceOf(id = '', code?: string): Source {
  if (code) {
    const link = { params: { path: { code } } };
    return {
      path: `/watch/${encodeURIComponent(code)}`,
      table: () => unwrap(api.GET('/api/v1/watch/{code}/', link)),
      replay: () => unwrap(api.GET('/api/v1/watch/{code}/replay/', link)) as Promise<Schema<'Replay'>>,
      transcript: () =>
        unwrap(api.GET('/api/v1/watch/{code}/export/', link)) as Promise<Schema<'Transcript'>>,
      askForReview: () => unwrap(api.POST('/api/v1/watch/{code}/review/', link)),
      review: () => unwrap(api.GET('/api/v1/watch/{code}/review/', link)),
    };
  }
  const table = at(id);
  return {
    path: `/tables/${encodeURIComponent(id)}`,
    table: () => unwrap(api.GET('/api/v1/tables/{id}/', table)),
    replay: () => unwrap(api.GET('/api/v1/tables/{id}/replay/', table)) as Promise<Schema<'Replay'>>,
    transcript: () => unwrap(api.GET('/api/v1/tables/{id}/export/', table)) as Promise<Schema<'Transcript'>>,
    askForReview: () => unwrap(api.POST('/api/v1/tables/{id}/review/', table)),
    review: () => unwrap(api.GET('/api/v1/tables/{id}/review/', table)),
  };
}
