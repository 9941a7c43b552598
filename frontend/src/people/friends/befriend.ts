import type { Schema } from '../../api/client';
import { toast } from '../../ui/toast.svelte';
import { t } from './messages.yaml';
import { friends } from './store.svelte';

/** Sends or accepts a friend request, and shows a toast that says which. */
export async function befriend(whom: Schema<'NewFriend'>): Promise<void> {
  const { player, status } = await friends.add(whom);
  toast(status === 'friend' ? t.nowFriends({ name: player.name }) : t.asked({ name: player.name }));
}
