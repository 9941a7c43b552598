/** The log in sentences: the game tells its own events, and the table the rest. */
import type { Entry, Table } from '../../api/client';
import type { Game } from '../../games/game';
import { settingOf, who } from '../seating';
import { told } from './words';

export interface Line {
  entry: Entry;
  text: string;
}

/** One line for each entry that has something to tell. */
export function linesOf(entries: Entry[], table: Table, game: Game): Line[] {
  const setting = settingOf(table);
  return entries.flatMap((entry) => {
    const aside = entry.seat === null ? [] : asides(entry, who(table, entry.seat));
    const text = [...aside, ...game.tell(entry, setting)].join(' ');
    return text ? [{ entry, text }] : [];
  });
}

function asides({ kind, by, on }: Entry, name: string | null): string[] {
  switch (kind) {
    case 'move':
      if (by === 'timeout') return [told.timedOut(name)];
      if (by === 'autopilot' && name === null) return [told.standIn];
      return by === 'order' && name === null ? [told.ordered] : [];
    case 'resign':
      return [by === 'timeout' ? told.forfeited(name) : told.resigned(name)];
    case 'autopilot':
      return [on ? told.autopilot(name) : told.back(name)];
    case 'pause':
      return [told.paused];
    case 'resume':
      return [told.resumed(name)];
    case 'more_time':
      return [told.gaveTime(name)];
    default:
      return [];
  }
}
