import type { Schema } from '../../api/client';
import { toast } from '../../ui/toast.svelte';
import { friends } from './store.svelte';
import { t } from './words';

/** Asks or accepts, and says which it was. */
export async function befriend(whom: Schema<'NewFriend'>): Promise<void> {
  const { player, status } = await friends.add(whom);
  toast(status === 'friend' ? t.nowFriends(player.name) : t.asked(player.name));
}
