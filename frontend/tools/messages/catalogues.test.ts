import { expect, test } from 'vitest';
import { checkTranslation, translationOf, updateEntries } from './catalogues.ts';
import { Message } from './sources.ts';

const took = new Message(
  'took',
  '{name} took {count, plural, one {# {colour} card} other {# {colour} cards}}',
  '{colour} is one of: red, green, blue. {total} is all of them.',
);
const COLOUR = '{colour, select, red {R} green {G} other {B}}';

test('a translation may reorder the parts, and use one that the comment offers', () => {
  expect(() => checkTranslation(took, `{count}/{total} ${COLOUR} {name}`, 'de')).not.toThrow();
});

test.each([
  ['', 'missing'],
  [`{name {count} ${COLOUR}`, 'invalid syntax'],
  [`{nom} {count} ${COLOUR}`, 'no part {nom}'],
  [`{count} ${COLOUR}`, '{name} is left out'],
  [`{name} {count, plural, one {# Karte} other {Karten}} ${COLOUR}`, '{count} is left out'],
  ['{name} {count} {colour}', 'would show in English'],
  ['{name} {count} {colour, select, rot {R} green {G} other {B}}', 'never "rot"'],
  ['{name} {count} {colour, select, red {R} other {B}}', 'no case "green"'],
  [`{name} {count, plural, one {#}} ${COLOUR}`, 'needs "other"'],
  [`{name} {count, plural, few {#} other {#}} ${COLOUR}`, 'few is not valid'],
])('the translation "%s" is refused', (translation, reason) => {
  expect(() => checkTranslation(took, translation, 'de')).toThrow(reason);
});

test('an update keeps translations, and marks as fuzzy those whose message changed or moved', () => {
  const old = ['same', 'changed', 'moved', 'gone'].map((id) => ({
    msgctxt: id,
    msgid: id,
    msgstr: [`<${id}>`],
  }));
  const now = { same: 'same', changed: 'reworded', elsewhere: 'moved', added: 'added' };
  const messages = Object.entries(now).map(([id, text]) => new Message(id, text, ''));
  const entries = updateEntries(updateEntries(old, messages), messages);
  expect(entries.map(({ msgstr }) => msgstr[0])).toEqual(['<same>', '<changed>', '<moved>', '']);
  expect(entries.map(translationOf)).toEqual(['<same>', '', '', '']);
});
