/** The log as sentences. The game describes its own events, and this file the table's. */
import type { Entry, Table } from '../../api/client';
import { who } from '../../api/seats';
import type { Game } from '../../games/game';
import { settingOf } from '../../games/setting';
import { personParts } from '../../i18n/parts';
import { t } from './messages.yaml';

export interface Line {
  entry: Entry;
  sentences: string[];
}

/** About what three lines of the bar hold on the narrowest phone. */
const BRIEF = 120;

/** One line for each entry that has something to tell. */
export function linesOf(entries: Entry[], table: Table, game: Game): Line[] {
  const setting = settingOf(table);
  return entries.flatMap((entry) => {
    const aside = entry.seat === null ? [] : tableSentences(entry, who(table, entry.seat));
    const sentences = [...aside, ...game.tell(entry, setting)];
    return sentences.length ? [{ entry, sentences }] : [];
  });
}

/** Drops "Léa has chosen" where a later line says what she chose. */
export function withoutRedundant(lines: Line[]): Line[] {
  const announced = lines.findLast(({ entry }) => entry.events.length)?.entry.seq ?? 0;
  return lines.filter(
    ({ entry, sentences }) =>
      entry.kind !== 'move' || entry.events.length || sentences.length > 1 || entry.seq > announced,
  );
}

/** As many of a line's whole sentences as fit in the bar. */
export function brief(line: Line | undefined): string {
  const sentences = line?.sentences ?? [];
  return sentences
    .filter((_, index) => !index || sentences.slice(0, index + 1).join(' ').length <= BRIEF)
    .join(' ');
}

function tableSentences({ kind, by, on }: Entry, name: string | null): string[] {
  switch (kind) {
    case 'move':
      if (by === 'timeout') return [t.timedOut(personParts(name))];
      if (by === 'autopilot' && name === null) return [t.standIn];
      return by === 'order' && name === null ? [t.ordered] : [];
    case 'resign':
      return [by === 'timeout' ? t.forfeited(personParts(name)) : t.resigned(personParts(name))];
    case 'autopilot':
      return [on ? t.autopilot(personParts(name)) : t.back(personParts(name))];
    case 'pause':
      return [t.paused];
    case 'resume':
      return [t.resumed(personParts(name))];
    case 'more_time':
      return [t.gaveTime(personParts(name))];
    default:
      return [];
  }
}
