import { api, at, unwrap, type Schema } from '../../api/client';
import type { Tournament } from '../../tournaments/tournament';
import { t } from '../messages.yaml';

type Screen = Schema<'PairedScreen'>;
export type Role = Screen['role'];

export function pair(tournamentId: string, code: string, role: Role): Promise<Screen> {
  return unwrap(api.POST('/api/v1/tournaments/{id}/screens/', { ...at(tournamentId), body: { code, role } }));
}

export function screenName({ table_number }: Screen): string {
  return table_number ? t.phone.tablet({ number: table_number }) : t.phone.tv;
}

export function takesTablets({ format, status }: Tournament): boolean {
  return format === 'night' && (status === 'open' || status === 'playing');
}

/** The first table that has no tablet. */
export function nextTable(screens: Screen[]): number {
  let number = 1;
  while (screens.some(({ table_number }) => table_number === number)) number++;
  return number;
}
