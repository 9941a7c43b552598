/** Reads, updates and checks the PO catalogues of `locales/`. */
import { type GetTextTranslation, po } from 'gettext-parser';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Message, partsOf, ROOT } from './sources.ts';

export const LOCALES = join(ROOT, 'locales');

export interface Catalogue {
  headers: Record<string, string>;
  entries: GetTextTranslation[];
}

/** The languages that have a catalogue. English has none. */
export function translatedLanguages(): string[] {
  return readdirSync(LOCALES)
    .filter((name) => name.endsWith('.po'))
    .map((name) => name.replace('.po', ''))
    .sort();
}

export function readCatalogue(file: string): Catalogue {
  const { headers = {}, translations } = po.parse(readFileSync(join(LOCALES, file), 'utf8'));
  const entries = Object.values(translations).flatMap((context) => Object.values(context));
  return { headers, entries: entries.filter(({ msgid }) => msgid) };
}

export function formatCatalogue({ headers, entries }: Catalogue): string {
  const translations = Object.fromEntries(entries.map((entry) => [entry.msgctxt, { [entry.msgid]: entry }]));
  const utf8 = { ...headers, 'Content-Type': 'text/plain; charset=utf-8' };
  return po.compile({ charset: 'utf-8', headers: utf8, translations }, { foldLength: 0 }).toString();
}

/** Fuzzy is gettext's mark for a translation that needs another look. */
export function translationOf(entry: GetTextTranslation | undefined): string {
  return entry?.comments?.flag?.includes('fuzzy') ? '' : (entry?.msgstr[0] ?? '');
}

/** One entry for each message. A translation whose message has moved or changed is kept, as fuzzy. */
export function updateEntries(entries: GetTextTranslation[], messages: Message[]): GetTextTranslation[] {
  const byId = new Map(entries.map((entry) => [entry.msgctxt, entry]));
  const byText = new Map(entries.toReversed().map((entry) => [entry.msgid, entry]));
  return messages.map(({ id, text, comment }) => {
    const old = byId.get(id) ?? byText.get(text);
    const msgstr = old?.msgstr[0] ?? '';
    const fuzzy = msgstr && (old?.msgctxt !== id || old.msgid !== text || !translationOf(old));
    const flag = [fuzzy && 'fuzzy', text.includes('{') && 'icu-message-format'].filter(Boolean).join(', ');
    const comments = { translator: old?.comments?.translator, extracted: comment, flag };
    return { msgctxt: id, msgid: text, msgstr: [msgstr], comments };
  });
}

/** Throws if the translation is missing, or does not fit its message's parts. */
export function checkTranslation({ id, parts }: Message, translation: string, language: string): void {
  const fail = (reason: string) => new Error(`${id}: ${reason}`);
  if (!translation) throw fail('the translation is missing or fuzzy');
  const used = partsOf(id, translation, language);
  for (const name of used.keys()) if (!parts.has(name)) throw fail(`there is no part {${name}}`);
  for (const [name, { type, printed, choices }] of parts) {
    const part = used.get(name);
    if (printed && !part?.printed) throw fail(`{${name}} is left out`);
    if (type !== 'choice' || printed) continue;
    if (part?.printed) throw fail(`{${name}} would show in English: use a select`);
    const unknown = part?.choices.find((choice) => !choices.includes(choice));
    if (unknown) throw fail(`{${name}} is never "${unknown}"`);
    const missing = choices.find((choice) => !part?.choices.includes(choice));
    if (missing) throw fail(`{${name}} has no case "${missing}"`);
  }
}
