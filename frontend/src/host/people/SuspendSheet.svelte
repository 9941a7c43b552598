<script lang="ts">
  import { api, at } from '../../api/client';
  import { site } from '../../api/site.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Note from '../../ui/Note.svelte';
  import { toast } from '../../ui/toast.svelte';
  import { asHost } from '../proof.svelte';
  import { t } from './messages.yaml';
  import { summary, type Player } from './players';

  interface Props {
    player: Player;
    /** What else `ondone` does. */
    also?: string;
    ondone: () => Promise<unknown>;
    onclose: () => void;
  }

  let { player, also, ondone, onclose }: Props = $props();

  async function suspend() {
    const { id, name } = player;
    await asHost(() => api.PUT('/api/v1/host/players/{id}/suspension/', at(id)));
    await ondone();
    toast(t.nowSuspended({ name }));
  }
</script>

<Confirm
  title={t.suspendTitle({ name: player.name })}
  text={summary(player)}
  action={t.suspend}
  danger
  onconfirm={suspend}
  {onclose}
>
  <p>
    {t.suspendText}
    {#if player.profiles}{t.suspendProfiles({ count: player.profiles })}{/if}
    {also}
  </p>
  <p>{t.suspendLater}</p>
  {#if !site.invitedOnly}<Note>{t.canReturn} <a href="/host/joining">{t.whoMayJoin}</a></Note>{/if}
</Confirm>
