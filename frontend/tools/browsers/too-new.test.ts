import { expect, test } from 'vitest';
import { tooNewInCss, tooNewInScript } from './too-new.ts';

test('finds properties, values, functions, rules and selectors that came after the oldest browsers', () => {
  const code =
    'a{field-sizing:content;position:fixed;color:light-dark(red,blue);height:calc(1dvh + 2rcap)}' +
    '@starting-style{b:has(i):popover-open{width:stretch}}';
  expect(tooNewInCss(code)).toEqual([
    'field-sizing',
    'light-dark()',
    'rcap',
    'width: stretch',
    '@starting-style',
    ':popover-open',
  ]);
});

test('a property that needs a prefix passes only with it', () => {
  expect(tooNewInCss('a{backdrop-filter:none}')).toEqual(['backdrop-filter']);
  expect(tooNewInCss('a{-webkit-backdrop-filter:none;backdrop-filter:none}')).toEqual([]);
});

test('finds functions and methods that came after the oldest browsers', () => {
  const code = 'AbortSignal.any([AbortSignal.timeout(1)]);Object.groupBy(a.toSorted());b.isSubsetOf(c)';
  expect(tooNewInScript(code)).toEqual(['AbortSignal.any', 'Object.groupBy', '.groupBy()', '.isSubsetOf()']);
});
