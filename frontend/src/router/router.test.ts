import { expect, test } from 'vitest';
import { match, navigate, nextPath } from './router.svelte';
import { SERVER_PATHS } from './server-paths';

test('a path gives its parameters, whatever its trailing slash or its escapes', () => {
  expect(match('/join/:code', '/join/AB%20CD/')).toEqual({ code: 'AB CD' });
  expect(match('/join/:code', '/join/%E0%A4')).toEqual({ code: '%E0%A4' });
  expect(match('/join/:code', '/join')).toBeNull();
});

test.each(['//other.example', '/\\other.example', '/\t/other.example', 'https://other.example'])(
  'next=%s does not lead off the site',
  (next) => {
    navigate(`/login?next=${encodeURIComponent(next)}`);
    expect(nextPath()).toBe('/');
  },
);

test('the server keeps its own addresses, and only those', () => {
  const served = (path: string) => SERVER_PATHS.test(path);
  expect(['/api/v1/me/export/', '/admin', '/healthz?x', '/robots.txt'].every(served)).toBe(true);
  expect(['/', '/tables/a', '/me?next=a.b', '/unsubscribe/a.b'].some(served)).toBe(false);
});
