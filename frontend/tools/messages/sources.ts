/** Reads the English messages: every `messages.yaml` and `*.messages.yaml` under `src/`. */
import { parse, type Token } from '@messageformat/parser';
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isMap, isScalar, isSeq, type Node, parseDocument, type Scalar } from 'yaml';

export const ROOT = join(import.meta.dirname, '../..');

/** A named part of a message, such as `{count}`. */
export interface Part {
  type: 'text' | 'number' | 'choice';
  /** Whether its value shows in the sentence. */
  printed: boolean;
  /** The cases of a choice, besides `other`. */
  choices: string[];
}

export class Message {
  /** The `msgctxt` of its PO entries: "lobby/messages.levels.easy". */
  readonly id: string;
  readonly text: string;
  /** For translators. */
  readonly comment: string;
  readonly parts: Map<string, Part>;

  constructor(id: string, text: string, comment: string) {
    this.id = id;
    this.text = text;
    this.comment = comment;
    this.parts = partsOf(id, text);
    // A comment can offer a part that English does not need, and list the values of one that English
    // prints as it is. The last value is the `other` case.
    for (const [, name = '', choices] of comment.matchAll(/\{(\w+)\}(?: is one of: ([^.]+)\.)?/g)) {
      if (choices)
        this.parts.set(name, { type: 'choice', printed: false, choices: choices.split(', ').slice(0, -1) });
      else if (!this.parts.has(name)) this.parts.set(name, { type: 'text', printed: false, choices: [] });
    }
  }
}

export type Tree = Message | Tree[] | { [key: string]: Tree };

export interface Source {
  /** From `src/`, without the extension: "lobby/messages". */
  name: string;
  tree: Tree;
  messages: Message[];
}

export function readSources(): Source[] {
  return globSync('**/*messages.yaml', { cwd: join(ROOT, 'src') })
    .map((path) => path.replaceAll('\\', '/').replace('.yaml', ''))
    .sort()
    .map(readSource);
}

function readSource(name: string): Source {
  const document = parseDocument(readFileSync(join(ROOT, 'src', `${name}.yaml`), 'utf8'), {
    schema: 'failsafe',
  });
  if (document.errors[0]) throw new Error(`${name}.yaml: ${document.errors[0].message}`);
  const messages: Message[] = [];

  /** A comment above a group of messages applies to each of them. */
  function read(node: unknown, id: string, comments: (string | null | undefined)[]): Tree {
    if (isScalar(node)) {
      const comment = comments.join(' ').replace(/\s+/g, ' ').trim();
      const message = new Message(id, String(node.value), comment);
      messages.push(message);
      return message;
    }
    if (isSeq(node)) return node.items.map((item, index) => read(item, `${id}.${index}`, comments));
    if (!isMap<Scalar, Node>(node)) throw new Error(`${id} is empty`);
    return Object.fromEntries(
      node.items.map(({ key, value }, index) => {
        // The parser gives the comment above a group's first key to the group.
        const own = key.commentBefore ?? (index ? null : node.commentBefore);
        return [key.value, read(value, `${id}.${key.value}`, [...comments, own])];
      }),
    );
  }

  return { name, tree: read(document.contents, name, []), messages };
}

const PLURAL_FORMS: Record<string, Intl.LDMLPluralRule[]> = {};

/** Asking `Intl` costs more than parsing a message. */
function pluralForms(language: string): Intl.LDMLPluralRule[] {
  return (PLURAL_FORMS[language] ??= new Intl.PluralRules(language).resolvedOptions().pluralCategories);
}

/** Throws if `text` is not an ICU message, or has a plural form that `language` lacks. */
export function partsOf(id: string, text: string, language = 'en'): Map<string, Part> {
  const parts = new Map<string, Part>();

  function collect(tokens: Token[], counted?: Part): void {
    for (const token of tokens) {
      if (token.type === 'octothorpe' && counted) counted.printed = true;
      if (token.type === 'content' || token.type === 'octothorpe') continue;
      const part = parts.get(token.arg) ?? { type: 'text', printed: false, choices: [] };
      parts.set(token.arg, part);
      if (token.type !== 'argument') part.type = token.type === 'select' ? 'choice' : 'number';
      if (!('cases' in token)) part.printed = true;
      else if (!token.cases.some(({ key }) => key === 'other'))
        throw new Error(`{${token.arg}} needs "other"`);
      else
        for (const { key, tokens } of token.cases) {
          if (token.type === 'select' && key !== 'other') part.choices.push(key);
          // "A card" may stand for "1 card", so a number counts as shown only if "other" shows it.
          collect(tokens, token.type === 'select' ? counted : key === 'other' ? part : undefined);
        }
    }
  }

  try {
    collect(parse(text, { cardinal: pluralForms(language) }));
  } catch (error) {
    throw new Error(`${id}: ${(error as Error).message}`, { cause: error });
  }
  return parts;
}

/** The tree as a JavaScript or TypeScript literal, with `leaf` in place of each message. */
export function literal(tree: Tree, leaf: (message: Message) => string): string {
  if (tree instanceof Message) return leaf(tree);
  if (Array.isArray(tree)) return `[${tree.map((item) => literal(item, leaf))}]`;
  return `{${Object.entries(tree).map(([key, item]) => `${JSON.stringify(key)}: ${literal(item, leaf)}`)}}`;
}
