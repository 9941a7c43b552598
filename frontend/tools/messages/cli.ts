/**
 * `update` makes or updates a catalogue for each language, `check` lists the catalogues' faults,
 * and `types` writes the TypeScript declaration of each `messages.yaml`.
 */
import { appendFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  checkTranslation,
  formatCatalogue,
  LOCALES,
  readCatalogue,
  translatedLanguages,
  translationOf,
  updateEntries,
} from './catalogues.ts';
import { literal, type Message, type Part, readSources, ROOT } from './sources.ts';

const TEMPLATE = 'messages.pot';
/** One of the `rootDirs` of tsconfig.json. */
const TYPES = join(ROOT, 'node_modules/.cache/message-types');

const sources = readSources();
const messages = sources.flatMap((source) => source.messages);

/** The server's `LANGUAGES` setting, as of the last `make schema`. */
function serverLanguages(): string[] {
  const { schemas } = JSON.parse(readFileSync(join(ROOT, 'openapi.json'), 'utf8')).components;
  return schemas.Me.properties.language.enum.sort();
}

function update(): void {
  for (const language of serverLanguages())
    if (language !== 'en') appendFileSync(join(LOCALES, `${language}.po`), '');
  for (const file of [TEMPLATE, ...translatedLanguages().map((language) => `${language}.po`)]) {
    const { headers, entries } = readCatalogue(file);
    if (file !== TEMPLATE) headers.Language ||= file.replace('.po', '');
    const catalogue = { headers, entries: updateEntries(entries, messages) };
    writeFileSync(join(LOCALES, file), formatCatalogue(catalogue));
  }
}

function check(): void {
  const faults: string[] = [];
  const languages = translatedLanguages();
  const served = String(serverLanguages());
  const own = String(['en', ...languages].sort());
  if (served !== own)
    faults.push(
      `The app has ${own} and the server ${served}: set LANGUAGES, then run 'make schema messages'.`,
    );

  for (const language of [null, ...languages]) {
    const file = language ? `${language}.po` : TEMPLATE;
    const entries = new Map(readCatalogue(file).entries.map((entry) => [entry.msgctxt, entry]));
    const isCurrent = ({ id, text, comment }: Message) =>
      entries.get(id)?.msgid === text &&
      (entries.get(id)?.comments?.extracted ?? '').replaceAll('\n', ' ') === comment;
    if (entries.size !== messages.length || !messages.every(isCurrent))
      faults.push(`${file} is out of date: run 'make messages'.`);
    else if (language)
      for (const message of messages) {
        try {
          checkTranslation(message, translationOf(entries.get(message.id)), language);
        } catch (error) {
          faults.push(`${file}: ${(error as Error).message}`);
        }
      }
  }
  for (const fault of faults) console.error(fault);
  process.exitCode = faults.length ? 1 : 0;
}

function types(): void {
  const typeOf = ({ type, choices }: Part) =>
    ({ text: 'string | number', number: 'number', choice: choices.includes('true') ? 'boolean' : 'string' })[
      type
    ];
  const signature = ({ parts }: Message) =>
    parts.size
      ? `(parts: {${[...parts].map(([name, part]) => `${name}: ${typeOf(part)}`)}}) => string`
      : 'string';
  rmSync(TYPES, { recursive: true, force: true });
  for (const { name, tree } of sources) {
    const path = join(TYPES, 'src', `${name}.d.yaml.ts`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `export const t: Readonly<${literal(tree, signature)}>;\n`);
  }
}

({ update, check, types })[process.argv[2] as 'update' | 'check' | 'types']();
