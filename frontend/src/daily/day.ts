/** A day of the deal, and its figures in words. */
import { api, at, unwrap, type Schema } from '../api/client';
import { dateTime } from '../i18n/format';
import { t } from './messages.yaml';

export type Day = Schema<'DailyDay'>;
export type Result = Schema<'DailyResult'>;

export function dayOfTable(id: string): Promise<Day> {
  return unwrap(api.GET('/api/v1/tables/{id}/daily/', at(id)));
}

export function myResult(day: Day): Result | undefined {
  return day.results.find(({ player }) => player.id === day.player_id);
}

/** A date such as 2027-03-01 is the club's, so the phone's time zone must not shift it. */
export function dateName(date: string, options: Intl.DateTimeFormatOptions): string {
  return dateTime(`${date}T12:00Z`, { ...options, timeZone: 'UTC' });
}

export function dayName(date: string): string {
  return dateName(date, { weekday: 'long', day: 'numeric', month: 'long' });
}

export function signed(margin: number): string {
  return margin > 0 ? `+${margin}` : margin < 0 ? `−${-margin}` : '0';
}

export function againstPar(margin: number, par: number): string {
  const count = Math.abs(margin - par);
  return margin > par ? t.beatPar({ count }) : margin < par ? t.shortOfPar({ count }) : t.levelWithPar;
}

export function marksOf(result: Result): string[] {
  return [
    result.played_out && t.playedOut,
    result.own_deal && t.ownDealMark,
    result.second_on_device && t.secondGame,
  ].filter((mark) => typeof mark === 'string');
}
