import { currentDraft } from '../../new-game/draft.svelte';
import { navigate } from '../../router/router.svelte';
import type { Person } from './store.svelte';

/** Opens a new game with this friend in a seat. */
export function inviteToPlay(friend: Person): void {
  currentDraft().occupants = [{ kind: 'friend', ...friend }];
  navigate('/new');
}
