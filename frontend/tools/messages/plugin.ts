/** Compiles the messages into one lazy module for each bundle and language, and links each YAML file to its bundle. */
import MessageFormat from '@messageformat/core';
import compileModule from '@messageformat/core/lib/compile-module.js';
import { join, relative } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { LOCALES, readCatalogue, translatedLanguages, translationOf } from './catalogues.ts';
import { literal, type Message, readSources, ROOT, type Source } from './sources.ts';

const SRC = join(ROOT, 'src');
const BUNDLE = 'virtual:messages/';
const LANGUAGES = 'virtual:languages';
const PLAIN = new MessageFormat('en');

/** What a first visit shows, on the landing page or by an invitation. These messages come in one request. */
const AT_START = /^((api|games|i18n|install|shell|ui|welcome)\/[^/]*$|lobby\/invitation)/;

/** Otherwise, a bundle is a game or a top-level folder. Its `spoken/` folder loads only for "Read aloud". */
function bundleOf(name: string): string {
  if (name.startsWith('clubs/join')) return 'club-link'; // It is a first visit too, but a rarer one.
  if (AT_START.test(name)) return 'start';
  const folder = name.replace('games/', '').split('/')[0] as string;
  return name.includes('/spoken/') ? `${folder}-spoken` : folder;
}

export function messages(): Plugin {
  let sources: Source[];
  let translations: Map<string, Map<string | undefined, string>>;
  const languages = () => ['en', ...translations.keys()];

  /** A message with no translation yet shows in English. */
  const textOf = ({ id, text }: Message, language: string) => translations.get(language)?.get(id) || text;

  function compileBundle(bundle: string, language: string): string {
    const own = sources.filter(({ name }) => bundleOf(name) === bundle);
    const withParts = own.flatMap((source) => source.messages).filter(({ parts }) => parts.size);
    const texts = Object.fromEntries(withParts.map((message, index) => [index, textOf(message, language)]));
    // An untranslated message has the plural forms of English. The lint checks those of translations.
    const format = new MessageFormat(Intl.getCanonicalLocales(language), { strictPluralKeys: false });
    const tree = literal(Object.fromEntries(own.map(({ name, tree }) => [name, tree])), (message) =>
      message.parts.size
        ? `compiled[${withParts.indexOf(message)}]`
        : JSON.stringify(plainText(message, language)),
    );
    return `${compileModule(format, texts).replace('export default', 'const compiled =')};\nexport default ${tree};`;
  }

  function plainText(message: Message, language: string): string {
    return PLAIN.compile(textOf(message, language))();
  }

  return {
    name: 'messages',

    buildStart() {
      this.addWatchFile(LOCALES);
      sources = readSources();
      translations = new Map(
        translatedLanguages().map((language) => {
          const { entries } = readCatalogue(`${language}.po`);
          return [language, new Map(entries.map((entry) => [entry.msgctxt, translationOf(entry)]))];
        }),
      );
    },

    resolveId: { filter: { id: /^virtual:(messages\/|languages$)/ }, handler: (id) => `\0${id}` },

    load: {
      filter: { id: [/virtual:(messages\/|languages$)/, /messages\.yaml$/] },
      handler(id) {
        if (id === `\0${LANGUAGES}`) return `export default ${JSON.stringify(languages())};`;
        if (id.startsWith(`\0${BUNDLE}`)) {
          const [bundle = '', language = ''] = id.slice(BUNDLE.length + 1).split('_');
          return compileBundle(bundle, language);
        }
        const name = normalizePath(relative(SRC, id)).replace('.yaml', '');
        const loaders = languages().map(
          (code) => `'${code}': () => import('${BUNDLE}${bundleOf(name)}_${code}')`,
        );
        return `
          import { defineMessages } from '/src/i18n/messages.svelte';
          export const t = defineMessages('${name}', {${loaders}});`;
      },
    },

    /** No script can choose the language of these, so the file has them all. The server sends only the reader's. */
    transformIndexHtml(html) {
      const all = sources.flatMap((source) => source.messages);
      const spans = (key: string) => {
        const message = all.find(({ id }) => id === `shell/messages.${key}`) as Message;
        return languages()
          .map((code) => `<span lang="${code}">${plainText(message, code)}</span>`)
          .join(' ');
      };
      return html
        .replace('<noscript>', `$&${spans('needsJavaScript')}`)
        .replace('<p id="too-old">', `$&${spans('tooOld')}`);
    },
  };
}
