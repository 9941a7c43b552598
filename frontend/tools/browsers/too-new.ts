/** Finds, in built code, the features that MDN's data says one of the oldest browsers lacks. */
import type { CompatData, Identifier } from '@mdn/browser-compat-data';
import { createRequire } from 'node:module';
import { OLDEST } from './oldest.ts';

// By `require`, so that neither TypeScript nor Vitest reads its 20 MB.
const { api, css, javascript }: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');
const BROWSERS = Object.keys(OLDEST) as (keyof typeof OLDEST)[];

const child = (feature: Identifier | undefined, name = '') =>
  feature && Object.hasOwn(feature, name) ? feature[name] : undefined;
const children = (feature?: Identifier) =>
  Object.entries(feature ?? {}).filter(([name]) => name !== '__compat') as [string, Identifier][];
const descendants = (feature?: Identifier): [string, Identifier][] =>
  children(feature).flatMap((entry) => [entry, ...descendants(entry[1])]);
const found = (text: string, pattern: RegExp) => [...new Set(text.match(pattern))];

/** The first version that has it, with or without one of these prefixes. */
function since(feature: Identifier, browser: keyof typeof OLDEST, prefixes: string[] = []): number {
  const versions = [feature.__compat?.support[browser] ?? []]
    .flat()
    .filter((one) => !one.flags && !one.alternative_name && (!one.prefix || prefixes.includes(one.prefix)))
    .map((one) => parseFloat(String(one.version_added).replace('≤', '')) || Infinity);
  return Math.min(...versions);
}

function isMissing(feature: Identifier | undefined, prefixes?: string[]): boolean {
  return (
    !!feature?.__compat && BROWSERS.some((name) => since(feature, name, prefixes) > Number(OLDEST[name]))
  );
}

/** The names that are missing wherever they appear among `features`. */
function missingNames(features: [string, Identifier][]): Set<string> {
  const known = features.filter(([, feature]) => feature.__compat);
  const present = new Set(known.filter(([, feature]) => !isMissing(feature)).map(([name]) => name));
  return new Set(known.map(([name]) => name).filter((name) => !present.has(name)));
}

const FUNCTIONS = missingNames(descendants(css.types));

// Built code has no types, so a method is known by its name alone. Names of one word are left out, since the app
// has its own. So are methods that some engine still lacks, which the tests in that engine meet.
const members = [...children(javascript.builtins), ...children(api)].flatMap(([, owner]) => children(owner));
const METHODS = missingNames(
  members.filter(
    ([name, member]) => /[A-Z]/.test(name) && BROWSERS.every((one) => since(member, one) < Infinity),
  ),
);

export function tooNewInCss(code: string): string[] {
  const uses: string[] = [];
  const check = (use: string, missing: boolean) => missing && uses.push(use);
  for (const declaration of found(code, /(?<=[{;])[-\w]+:[^;{}]+(?=[;}])/g)) {
    const [name = '', value = ''] = declaration.split(/:(.*)/);
    const prefixes = ['-webkit-', '-moz-'].filter((prefix) => code.includes(`${prefix}${name}:`));
    const property = name.startsWith('-') ? undefined : child(css.properties, name);
    if (check(name, isMissing(property, prefixes))) continue;
    for (const word of found(value, /(?<![-\w])[a-z][-\w]*/g))
      check(`${name}: ${word}`, isMissing(child(property, word), prefixes));
    for (const call of found(value, /[-\w]+(?=\()/g)) check(`${call}()`, FUNCTIONS.has(call));
    for (const unit of found(value, /(?<=\d)[a-z]+\b/g))
      check(unit, isMissing(child(css.types?.length, unit)));
  }
  for (const head of found(code, /(?<=^|[{};])[^{};]+(?={)/g)) {
    const rule = child(css['at-rules'], head.match(/^@([-\w]+)/)?.[1]);
    if (check(head.split(/[ (]/)[0] ?? '', isMissing(rule))) continue;
    for (const query of found(head, /(?<=\()[-\w]+/g)) check(`(${query})`, isMissing(child(rule, query)));
    for (const name of rule ? [] : found(head, /(?<=:)[a-z][-\w]*/g))
      check(`:${name}`, isMissing(child(css.selectors, name)));
  }
  return [...new Set(uses)];
}

export function tooNewInScript(code: string): string[] {
  const globals = found(code, /(?<![.\w$])(navigator|document|[A-Z]\w+)\??\.\w+|(?<=new )[A-Z]\w+/g).filter(
    (use) => {
      const [first = '', member] = use.split(/\??\./);
      const name = first.charAt(0).toUpperCase() + first.slice(1);
      const owner = child(javascript.builtins, name) ?? child(api, name);
      return [owner, child(owner, member), child(owner, `${member}_static`)].some((one) => isMissing(one));
    },
  );
  const methods = found(code, /(?<=\.)\w+(?=\(|\?\.\()/g).filter((name) => METHODS.has(name));
  return [...globals.map((use) => use.replace('?', '')), ...methods.map((name) => `.${name}()`)];
}
