import type { Schema } from '../../api/client';
import { toast } from '../../ui/toast.svelte';
import { t } from './messages.yaml';
import { friends } from './store.svelte';

/** Asks or accepts, and says which it was. */
export async function befriend(whom: Schema<'NewFriend'>): Promise<void> {
  const { player, status } = await friends.add(whom);
  toast(status === 'friend' ? t.nowFriends({ name: player.name }) : t.asked({ name: player.name }));
}
