import { expect, test } from 'vitest';
import { typeset } from './typeset';

test('a French line never breaks before its punctuation', () => {
  const messages = { won: ({ name = '' }) => `« ${name} » !`, levels: { easy: '1 ?' } };
  const t = typeset(messages, 'fr');
  expect([t.won({ name: 'Léa' }), t.levels.easy]).toEqual(['«\u00a0Léa\u00a0»\u00a0!', '1\u00a0?']);
  expect(typeset(messages, 'en').won({ name: 'Léa' })).toBe('« Léa » !');
});

test.each([
  ['Sam B.', 'Sam B.'],
  ['Go!', 'Go!'],
  ['Léa', 'Léa.'],
])('a sentence that ends with %s has one stop', (name, end) => {
  for (const language of ['en', 'fr'])
    expect(typeset(`Waiting for ${name}. Soon...`, language)).toBe(`Waiting for ${end} Soon...`);
});
