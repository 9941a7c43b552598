/**
 * Gathers the code that every player loads into a few files. By default, each set of screens that share a
 * module gets a file of its own, and opening a table takes over a hundred more requests.
 */
import { join } from 'node:path';
import { normalizePath, type Rolldown } from 'vite';

const SRC = join(import.meta.dirname, '../src');
const HOME = [
  'home/Home.svelte',
  'notices/sync.ts',
  'people/friends/store.svelte.ts',
  'shell/turn/TurnBanner.svelte',
];
const TABLE = ['table/TableScreen.svelte'];
/** These open without loading Home or the table. */
const LIGHT = [
  'games/RulesScreen.svelte',
  'games/magot/index.ts',
  'games/mantis/index.ts',
  'people/friends/Friends.svelte',
  'people/login/LogIn.svelte',
  'people/me/Me.svelte',
];

/** A module goes in the first file that has it. A file imports only from earlier ones, so there is no cycle. */
function listFiles(context: Rolldown.ChunkingContext): [string, Set<string>][] {
  function importedBy(...roots: string[]): Set<string> {
    const found = new Set(roots.map((root) => normalizePath(join(SRC, root))));
    for (const id of found) {
      const module = context.getModuleInfo(id);
      if (!module) throw new Error(`${id} is not part of the app`);
      for (const imported of module.importedIds) found.add(imported);
    }
    return found;
  }

  const [home, table, light] = [importedBy(...HOME), importedBy(...TABLE), importedBy(...LIGHT)];
  const clubLink = importedBy('clubs/JoinClub.svelte');
  const sharedWith = (other: Set<string>) => new Set([...home, ...table].filter((id) => other.has(id)));
  return [
    ['start', importedBy('main.ts')],
    ['club-link', sharedWith(clubLink)],
    ['shared', sharedWith(light)],
    ['home', home],
    ['table', table],
  ];
}

export function chunks(): Rolldown.CodeSplittingOptions {
  let files: ReturnType<typeof listFiles> | undefined;
  return {
    includeDependenciesRecursively: false,
    groups: [{ name: (id, context) => (files ??= listFiles(context)).find(([, ids]) => ids.has(id))?.[0] }],
  };
}
