/** What the "New game" form opens with: the last table's settings, and a friend who was asked to play. */
import type { Table } from '../api/client';
import { session } from '../api/session.svelte';
import type { Friend } from '../lobby/seating';
import { forgetKept, keptWithEntry } from '../router/kept';
import { navigate, route } from '../router/router.svelte';
import { TableDraft } from './draft.svelte';

let lastUsed: TableDraft | null = null;
let invited: Friend | null = null;

session.onClear(() => {
  lastUsed = null;
  forgetKept();
});

/** Opens a new game with this friend in a seat. */
export function inviteToPlay(friend: Friend, clubId?: string): void {
  invited = friend;
  navigate(clubId ? `/new?club=${clubId}` : '/new');
}

/** The draft of this visit to the form. It is still there after a look at the rules. */
export function currentDraft(): TableDraft {
  return keptWithEntry('draft', () => {
    const draft = new TableDraft(lastUsed);
    draft.game = route.query('game') ?? draft.game;
    draft.clubId = route.query('club') ?? null;
    if (invited) [draft.occupants, draft.hostPlays] = [[{ kind: 'friend', ...invited }], true];
    invited = null;
    return draft;
  });
}

/** The next visit to the form starts from this draft's settings. */
export async function createTable(draft: TableDraft): Promise<Table> {
  const table = await draft.create();
  lastUsed = draft;
  return table;
}
