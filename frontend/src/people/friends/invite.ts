import { currentPlan } from '../../shell/new/plan.svelte';
import { navigate } from '../../shell/router.svelte';
import type { Person } from './friends.svelte';

/** Opens a new game with this friend in a seat. */
export function inviteToPlay(friend: Person): void {
  currentPlan().sitters = [{ kind: 'friend', ...friend }];
  navigate('/new');
}
