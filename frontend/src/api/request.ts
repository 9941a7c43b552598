/** Sends a request: its headers, its time limit, and its repeats after a lost reply or a new session cookie. */
import { isScreen } from '../device/screen';
import { language } from '../i18n/language';
import { EPOCH_HEADER, epochHeader, noteEpoch } from './epoch';
import { ApiError } from './errors';
import { addKey } from './idempotency';
import { t } from './messages.yaml';
import { network } from './network.svelte';
import { isOwnAnswer, isRetryable } from './own-answer';
import { setServerTimeRoughly } from './time.svelte';

const TIMEOUT_MS = 20_000;
/** The waits before a write with no answer is sent again. */
const RESEND_MS = [300, 1200];

function csrfToken(): string | undefined {
  return document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1];
}

/** What every write carries. */
export function writeHeaders(): Record<string, string> {
  return { 'X-CSRFToken': csrfToken() ?? '', ...epochHeader() };
}

/** Writes that are harmless to repeat, and that no form waits for. */
const NEEDS_NO_KEY = /\/(moves|seen|read)\/$/;
/** Calls that give the browser a new session cookie. */
const RENEWS_SESSION = /^\/_allauth\/(?!.*account\/(email|authenticators))|\/(redeem|guests|resume)\/$/;
/** Those of them that the server lets the same browser repeat. */
const REPEATABLE = /\/(signup|login|verify|reset|change|redeem\/|guests\/|resume\/)$/;
/** A change of password with no reply. If it was made, only a repeat gets this browser its new cookie. */
let lostChange: Request | undefined;
/** Settles once every such call has been answered. */
let renewal: Promise<unknown> = Promise.resolve();
let renewals = 0;

/** `fetch` with the CSRF token, the language and a time limit. */
export async function request(input: string | Request, init?: RequestInit): Promise<Response> {
  const outgoing = new Request(input, init);
  if (outgoing.method !== 'GET' && RENEWS_SESSION.test(new URL(outgoing.url).pathname)) {
    const answer = (REPEATABLE.test(outgoing.url) ? sendUntilAnswered : send)(outgoing.clone()).catch(
      (error) => {
        if (outgoing.url.endsWith('/change')) lostChange = outgoing;
        throw error;
      },
    );
    lostChange = undefined;
    renewal = Promise.allSettled([renewal, answer.finally(() => renewals++)]);
    return answer;
  }
  const before = renewals;
  const keyed = outgoing.method !== 'GET' && !NEEDS_NO_KEY.test(outgoing.url);
  const response = await (keyed ? sendUntilAnswered : send)(outgoing.clone());
  if (response.status !== 401) return response;
  // The request may have carried a cookie that was being replaced.
  await renewal;
  if (lostChange) await request(lostChange);
  return renewals === before ? response : request(outgoing);
}

/** Sends a write with an idempotency key, and again if its reply is lost. */
async function sendUntilAnswered(outgoing: Request): Promise<Response> {
  const { answered } = await addKey(outgoing);
  const started = Date.now();
  for (let attempt = 0; ; attempt++) {
    const wait = RESEND_MS[attempt];
    const last = wait === undefined || !navigator.onLine || Date.now() - started > TIMEOUT_MS;
    try {
      const response = await send(outgoing.clone());
      if (!isRetryable(response.status)) answered(response.ok);
      if (last || response.status !== 503) return response;
    } catch (error) {
      if (last) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}

/** Returns only an answer of Tablée itself. */
async function send(outgoing: Request): Promise<Response> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  outgoing.headers.set('Accept-Language', language());
  if (isScreen) outgoing.headers.set('Tablee-Screen', '1');
  let response: Response;
  try {
    if (outgoing.method !== 'GET') {
      // A page that the service worker served has set no CSRF cookie.
      if (!csrfToken()) await fetch('/', { method: 'HEAD', cache: 'no-store', signal });
      for (const [name, value] of Object.entries(writeHeaders())) outgoing.headers.set(name, value);
    }
    response = await fetch(outgoing, { signal });
    network.reachable = await isOwnAnswer(response);
  } catch {
    network.reachable = false;
    throw new ApiError('offline', 0, t.offline);
  }
  if (!network.reachable) throw new ApiError('unavailable', 0, t.unavailable);
  setServerTimeRoughly(response.headers.get('Date'));
  noteEpoch(response.headers.get(EPOCH_HEADER));
  return response;
}
