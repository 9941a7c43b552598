<!-- What I can do about one member. -->
<script lang="ts">
  import { api, unwrap, type Schema } from '../../api/client';
  import type { Club } from '../../api/clubs.svelte';
  import { session } from '../../api/session.svelte';
  import { site } from '../../api/site.svelte';
  import BlockSheet from '../../blocks/BlockSheet.svelte';
  import { inviteToPlay } from '../../new-game/current-draft';
  import { t as rescue } from '../../rescue/messages.yaml';
  import Confirm from '../../ui/Confirm.svelte';
  import Row from '../../ui/Row.svelte';
  import { share } from '../../ui/share';
  import Sheet from '../../ui/Sheet.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { t } from '../messages.yaml';
  import { about, removeMember, replaceLink } from '../requests';

  interface Props {
    club: Club;
    member: Schema<'ClubMember'>;
    refresh: () => Promise<unknown>;
    onclose: () => void;
  }

  let { club, member, refresh, onclose }: Props = $props();
  let confirming = $state<'remove' | 'block' | 'step-down'>();
  let replacesLink = $state(true);

  const player = $derived(member.player);
  const isMe = $derived(player.id === session.me?.id);
  const isMine = $derived(member.keeper_id === session.me?.id);
  const organises = $derived(club.role === 'organiser');
  const mayKnowLink = $derived(!member.keeper_id && !club.is_public);

  async function setRole(role: Club['role']) {
    const call = { ...about(club.id, player.id), body: { role } };
    await unwrap(api.PATCH('/api/v1/clubs/{id}/members/{player_id}/', call));
    await refresh();
    onclose();
  }

  async function remove() {
    const [clubId, replaces] = [club.id, mayKnowLink && replacesLink];
    // In this order, or their app would be given the new link.
    await removeMember(clubId, player.id);
    if (replaces) await replaceLink(clubId);
    void refresh();
  }
</script>

{#if confirming === 'block'}
  <BlockSheet {player} {refresh} {onclose} />
{:else if confirming === 'step-down'}
  <Confirm
    title={t.member.stepDown}
    text={t.member.stepDownText}
    action={t.member.stepDown}
    onconfirm={() => setRole('member')}
    {onclose}
  />
{:else if confirming}
  <Confirm
    danger
    title={t.member.removeTitle(player)}
    text={isMine ? t.member.takeOutText : t.member.removeText}
    action={t.member.remove}
    onconfirm={remove}
    {onclose}
  >
    {#if mayKnowLink}
      <div class="card">
        <Switch label={t.member.replace} help={t.member.replaceHelp} bind:checked={replacesLink} />
      </div>
    {/if}
  </Confirm>
{:else}
  <Sheet title={player.name} {onclose}>
    <div>
      {#if isMe}
        <Row icon="bell" title={t.settings.notices} href="/me/notices" />
        {#if organises}
          <Row icon="minus" title={t.member.stepDown} onclick={() => (confirming = 'step-down')} />
        {/if}
      {:else}
        {#if !member.blocked && !isMine}
          <Row icon="dice" title={t.member.play} onclick={() => inviteToPlay(player, club.id)} />
        {/if}
        {#if member.reachable === false && !member.keeper_id}
          <Row
            icon="bell"
            title={t.member.notices}
            onclick={() => share(site.link('/me/notices'), t.member.noticesMessage)}
          />
        {/if}
        {#if member.rescuable}
          <Row
            icon="key"
            title={rescue.rescueLink}
            detail={rescue.lostTheirPhone}
            href="/clubs/{club.id}/rescue/{player.id}"
          />
        {/if}
        {#if organises && member.role === 'organiser'}
          <Row icon="minus" title={t.member.demote} onclick={() => setRole('member')} />
        {:else if organises && !member.keeper_id}
          <Row
            icon="star"
            title={t.member.promote}
            detail={t.member.promoteHelp}
            onclick={() => setRole('organiser')}
          />
        {/if}
        {#if member.blocked}
          <Row icon="block" title={t.roster.blocked} href="/me/privacy" />
        {:else if !isMine}
          <Row danger icon="block" title={t.member.block} onclick={() => (confirming = 'block')} />
        {/if}
        {#if organises || isMine}
          <Row danger icon="leave" title={t.member.remove} onclick={() => (confirming = 'remove')} />
        {/if}
      {/if}
    </div>
  </Sheet>
{/if}
