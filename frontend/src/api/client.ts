/** The typed client: `const games = await unwrap(api.GET('/api/v1/games/'))`. */
import createClient, { type MethodResponse } from 'openapi-fetch';
import { ApiError } from './errors';
import { request } from './request';
import type { components, paths } from './schema';

export type Schema<Name extends keyof components['schemas']> = components['schemas'][Name];
export type Table = MethodResponse<typeof api, 'get', '/api/v1/tables/{id}/'>;
export type Entry = MethodResponse<typeof api, 'get', '/api/v1/tables/{id}/log/'>['results'][number];
export type GameId = Schema<'NewTable'>['game'];

let unauthenticatedListener = () => {};

/** Registers what to do when the server says that this browser is not logged in. */
export function onUnauthenticated(listener: () => void): void {
  unauthenticatedListener = listener;
}

export const api = createClient<paths>({ baseUrl: location.origin, fetch: (outgoing) => request(outgoing) });

/** The options of a call whose path has only an `{id}`. */
export const at = (id: string) => ({ params: { path: { id } } });

type CallResult<Data> = { data?: Data; error?: unknown; response: Response };

/** The data of a call, or an `ApiError`. */
export async function unwrap<Data>(call: Promise<CallResult<Data>>): Promise<Data> {
  const { data, error, response } = await call;
  if (response.ok) return data as Data;
  const { code, detail, fields } = error as ErrorBody;
  if (code === 'not_authenticated') unauthenticatedListener();
  throw new ApiError(code, response.status, detail, fields);
}

interface ErrorBody {
  code: string;
  detail: string;
  fields: ApiError['fields'];
}

interface Page<Item> {
  results: Item[];
  next: string | null;
}

/** Fetches a page's `next`. Behind a proxy its host name may be wrong, so only the path is used. */
export function nextPage<Item>(next: string): Promise<Page<Item>> {
  const { pathname, search } = new URL(next, location.origin);
  return unwrap(api.GET((pathname + search) as '/api/v1/me/')) as Promise<unknown> as Promise<Page<Item>>;
}

/** Every item of a list, through all its pages. */
export async function unwrapAll<Item>(call: Promise<CallResult<Page<Item>>>): Promise<Item[]> {
  let page = await unwrap(call);
  const items = [...page.results];
  while (page.next) {
    page = await nextPage<Item>(page.next);
    items.push(...page.results);
  }
  return items;
}
