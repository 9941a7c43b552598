import type { Table } from '../../api/client';
import { duration } from '../../i18n/format';

/** The seconds on the clock, which stands still while it waits for someone who is away. */
export function secondsLeft(
  table: Pick<Table, 'deadline' | 'held_until' | 'time_left'>,
  now: number,
): number | null {
  if (!table.deadline) return table.time_left;
  const from = Math.max(now, table.held_until ? Date.parse(table.held_until) : now);
  return Math.max(0, (Date.parse(table.deadline) - from) / 1000);
}

/** "0:42" in the last ten minutes, else "5 h". */
export function clockFace(seconds: number): string {
  const whole = Math.ceil(seconds);
  return whole > 600 ? duration(seconds) : `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}
