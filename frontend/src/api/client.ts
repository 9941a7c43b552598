/** The typed client: `const games = await unwrap(api.GET('/api/v1/games/'))`. */
import createClient, { type MethodResponse } from 'openapi-fetch';
import { language } from '../i18n/language';
import { UserFacingError } from '../ui/toast.svelte';
import { t } from './messages.yaml';
import { network } from './network.svelte';
import type { components, paths } from './schema';
import { setServerTimeRoughly } from './time.svelte';

export type Schema<Name extends keyof components['schemas']> = components['schemas'][Name];
export type Table = MethodResponse<typeof api, 'get', '/api/v1/tables/{id}/'>;
export type Entry = MethodResponse<typeof api, 'get', '/api/v1/tables/{id}/log/'>['results'][number];
export type GameId = Schema<'NewTable'>['game'];

const TIMEOUT_MS = 20_000;

/** An error from the server, or `offline` with status 0. Its message is a sentence for the player. */
export class ApiError extends UserFacingError {
  constructor(
    readonly code: string,
    readonly status: number,
    message: string,
    readonly fields: Record<string, string | string[]> = {},
  ) {
    super(message);
  }

  /** Whether the same request may succeed later. */
  get retryable(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

let unauthenticatedListener = () => {};

/** Registers what to do when the server says that this browser is not logged in. */
export function onUnauthenticated(listener: () => void): void {
  unauthenticatedListener = listener;
}

function csrfToken(): string | undefined {
  return document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1];
}

/** Calls that give the browser a new session cookie. */
const RENEWS_SESSION = /^\/_allauth\/|\/(redeem|guests)\/$/;
/** Settles once every such call has been answered. */
let renewal: Promise<unknown> = Promise.resolve();
let renewals = 0;

/** `fetch` with the CSRF token, the language and a time limit. */
export async function request(input: string | Request, init?: RequestInit): Promise<Response> {
  const outgoing = new Request(input, init);
  if (outgoing.method !== 'GET' && RENEWS_SESSION.test(new URL(outgoing.url).pathname)) {
    const answer = send(outgoing);
    renewal = Promise.allSettled([renewal, answer.finally(() => renewals++)]);
    return answer;
  }
  const before = renewals;
  const response = await send(outgoing.clone());
  if (response.status !== 401) return response;
  // The request may have carried a cookie that was being replaced.
  await renewal;
  return renewals === before ? response : request(outgoing);
}

async function send(outgoing: Request): Promise<Response> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  outgoing.headers.set('Accept-Language', language());
  try {
    if (outgoing.method !== 'GET') {
      // A page that the service worker served has set no CSRF cookie.
      if (!csrfToken()) await fetch('/', { method: 'HEAD', cache: 'no-store', signal });
      outgoing.headers.set('X-CSRFToken', csrfToken() ?? '');
    }
    const response = await fetch(outgoing, { signal });
    network.reachable = response.status < 502 || response.headers.get('Content-Type') === 'application/json';
    setServerTimeRoughly(response.headers.get('Date'));
    return response;
  } catch {
    network.reachable = false;
    throw new ApiError('offline', 0, t.offline);
  }
}

export const api = createClient<paths>({ baseUrl: location.origin, fetch: (outgoing) => request(outgoing) });

type CallResult<Data> = { data?: Data; error?: unknown; response: Response };

/** The data of a call, or an `ApiError`. */
export async function unwrap<Data>(call: Promise<CallResult<Data>>): Promise<Data> {
  const { data, error, response } = await call.catch((failure) => {
    // The body was cut off, or a captive portal answered in the server's place.
    throw failure instanceof ApiError ? failure : new ApiError('offline', 0, t.offline);
  });
  if (response.ok) return data as Data;
  const { code = 'unavailable', detail = t.unavailable, fields } = (error ?? {}) as Partial<ErrorBody>;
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
