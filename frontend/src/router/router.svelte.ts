/** The address, as state. Plain links inside the app change it without loading a page. */
import { SERVER_PATHS } from './server-paths';

let address = $state.raw({ path: location.pathname, search: location.search });

export const route = {
  get path(): string {
    return address.path;
  },
  query(name: string): string | null {
    // eslint-disable-next-line svelte/prefer-svelte-reactivity -- read once and dropped
    return new URLSearchParams(address.search).get(name);
  },
};

/** How many of the app's own screens lie behind this one in the history. */
function depth(): number {
  return history.state?.depth ?? 0;
}

function follow(): void {
  address = { path: location.pathname, search: location.search };
}

export function navigate(to: string, { replace = false } = {}): void {
  if (replace || to === location.pathname + location.search) history.replaceState({ depth: depth() }, '', to);
  else history.pushState({ depth: depth() + 1 }, '', to);
  follow();
}

function goBack(otherwise = '/'): void {
  if (depth() > 0) history.back();
  else navigate(otherwise, { replace: true });
}

/** The `?next=` of the address, if it is a path of this site. */
export function nextPath(otherwise = '/'): string {
  const next = route.query('next');
  return next && /^\/(?!\/)[^\\\s]*$/.test(next) ? next : otherwise;
}

/** The parameters of `path` under a pattern such as `/tables/:id`, or null if it does not fit. */
export function match(pattern: string, path: string): Record<string, string> | null {
  const wanted = pattern.split('/').filter(Boolean);
  const given = path.split('/').filter(Boolean);
  if (wanted.length !== given.length) return null;
  const parameters: Record<string, string> = {};
  for (const [index, part] of wanted.entries()) {
    const value = given[index] ?? '';
    if (part.startsWith(':')) parameters[part.slice(1)] = decoded(value);
    else if (part !== value) return null;
  }
  return parameters;
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

window.addEventListener('popstate', follow);
window.addEventListener('click', (event) => {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  if (!link || event.defaultPrevented || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey)
    return;
  if (link.origin !== location.origin || link.target || link.hasAttribute('download')) return;
  if (SERVER_PATHS.test(link.pathname) || link.getAttribute('href')?.startsWith('#')) return;
  event.preventDefault();
  const to = link.pathname + link.search + link.hash;
  if ('back' in link.dataset) goBack(to);
  else navigate(to, { replace: 'replace' in link.dataset });
});
