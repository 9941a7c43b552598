/** Calls to django-allauth's browser API, whose errors become the app's own. */
import { ApiError } from '../api/errors';
import { request } from '../api/request';
import { t } from './messages.yaml';

interface Reply<Data> {
  data: Data;
  meta?: { is_authenticated?: boolean };
  errors?: { code: string; message: string; param?: string }[];
  detail?: string;
}

/** The code of an `ApiError` for a step that wants my password first. */
export const NEEDS_PASSWORD = 'needs_password';

/** These succeed with a 401, since nobody is logged in afterwards. */
const LEAVE_LOGGED_OUT = ['auth/session', 'auth/email/verify', 'auth/password/reset'];

export async function allauth<Data = unknown>(
  method: 'GET' | 'POST' | 'PUT' | 'DELETE',
  route: string,
  body?: object,
  headers: Record<string, string> = {},
): Promise<Data> {
  const response = await request(`/_allauth/browser/v1/${route}`, {
    method,
    headers: { 'Content-Type': 'application/json', ...headers },
    body: body && JSON.stringify(body),
  });
  const { status } = response;
  const { data, meta, errors = [], detail }: Reply<Data> = await response.json().catch(() => ({}));
  if (response.ok || (status === 401 && LEAVE_LOGGED_OUT.includes(route))) return data;
  if (status === 401 && meta?.is_authenticated) throw new ApiError(NEEDS_PASSWORD, status, t.passwordFirst);
  const otherwise = { 401: t.loggedOut, 403: t.invitedOnly, 409: t.alreadyIn }[status] ?? t.noAnswer;
  // Reversed, so that a field keeps its first error.
  const fields = errors.flatMap(({ param, message }) => (param ? [[param, message]] : [])).reverse();
  const [first] = errors;
  throw new ApiError(
    first?.code ?? 'refused',
    status,
    first?.message ?? detail ?? otherwise,
    Object.fromEntries(fields),
  );
}
