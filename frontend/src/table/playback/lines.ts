/** The log as sentences. The game describes its own events, and this file the table's. */
import type { Entry, Table } from '../../api/client';
import { who } from '../../api/seats';
import type { Game, Setting } from '../../games/game';
import { settingOf } from '../../games/setting';
import { messagesVersion } from '../../i18n/messages.svelte';
import { personParts } from '../../i18n/parts';
import { t as retry } from '../retry/messages.yaml';
import { t } from './messages.yaml';

export interface Line {
  entry: Entry;
  sentences: string[];
  /** What came of it, the most important first. Empty if nothing has yet, as after a secret answer. */
  outcome: string[];
}

/** Each move brings a new copy of the table, and the whole log would be put into words again. */
const kept = new WeakMap<Entry, { context: string; lines: Line[] }>();

/** One line for each entry that has something to tell. */
export function linesOf(entries: Entry[], table: Table, game: Game): Line[] {
  const setting = settingOf(table);
  const context = JSON.stringify([setting, table.retry?.move, messagesVersion()]);
  return entries.flatMap((entry) => {
    const known = kept.get(entry);
    if (known?.context === context) return known.lines;
    const lines = tell(entry, table, game, setting);
    kept.set(entry, { context, lines });
    return lines;
  });
}

function tell(entry: Entry, table: Table, game: Game, setting: Setting): Line[] {
  if (table.retry && entry.kind === 'start') {
    // Its events are those of another game's moves, made by other people.
    const sentences = [retry.begins({ move: table.retry.move })];
    return [{ entry, sentences, outcome: sentences }];
  }
  const aside =
    entry.seat === null ? [] : [...tableSentences(entry, who(table, entry.seat)), ...whoAgreed(entry, table)];
  const told = game.tell(entry, setting);
  const outcome = [...(game.tellOutcome?.(entry, setting) ?? told), ...aside];
  return aside.length || told.length ? [{ entry, sentences: [...aside, ...told], outcome }] : [];
}

/** Drops "Léa has chosen" where a later line says what she chose. */
export function withoutRedundant(lines: Line[]): Line[] {
  const announced = lines.findLast(({ entry }) => entry.events.length)?.entry.seq ?? 0;
  return lines.filter(
    ({ entry, sentences }) =>
      entry.kind !== 'move' || entry.events.length || sentences.length > 1 || entry.seq > announced,
  );
}

/** For the bar. An outcome stays there until the next one. */
export function latestOutcome(lines: Line[]): string {
  const outcome = lines.findLast(({ outcome }) => outcome.length)?.outcome;
  return (outcome ?? lines.at(-1)?.sentences ?? []).join(' ');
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
    case 'handover':
      return [t.handedOver(personParts(name))];
    case 'take_back':
      return [t.takenBack(personParts(name))];
    default:
      return [];
  }
}

function whoAgreed({ agreed_by }: Entry, table: Table): string[] {
  if (agreed_by === undefined) return [];
  if (typeof agreed_by === 'number') return [t.agreed(personParts(who(table, agreed_by)))];
  return [agreed_by === 'host' ? t.hostAgreed : t.organiserAgreed];
}
