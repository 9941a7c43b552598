/** Tells of a move that the server refused. It may be long after the tap, so the toast names its table. */
import type { Table } from '../api/client';
import type { ApiError } from '../api/errors';
import { gameName } from '../games/registry';
import { list } from '../i18n/format';
import { navigate, route } from '../router/router.svelte';
import { toast } from '../ui/toast.svelte';
import { t } from './messages.yaml';

const TOO_LATE = ['already_answered', 'stale_decision', 'not_your_turn'];

function explain({ code, message }: ApiError, table: Table, parts: { game: string; names: string }): string {
  if (code === 'wrong_status' && table.frozen) return t.frozen(parts);
  const tooLate = code === 'wrong_status' ? table.status !== 'playing' : TOO_LATE.includes(code);
  return tooLate ? t.tooLate(parts) : t.refused({ ...parts, reason: message });
}

export function tellRefusal(error: ApiError, table: Table | undefined): void {
  if (!table) return toast(error.message, { tone: 'error' });
  const names = list(
    table.seats.filter(({ seat }) => seat !== table.your_seats[0]).map(({ name }) => name ?? ''),
  );
  const parts = { game: gameName(table.game), names };
  const path = `/tables/${table.id}`;
  toast(explain(error, table, parts), {
    tone: 'error',
    action: route.path === path ? undefined : { label: t.openTable, run: () => navigate(path) },
  });
}
