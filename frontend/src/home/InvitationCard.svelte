<script lang="ts">
  import { invitations, type Invitation } from '../api/invitations.svelte';
  import GamePicture from '../games/GamePicture.svelte';
  import { paceName } from '../games/pace';
  import { gameName } from '../games/registry';
  import { t as lobby } from '../lobby/invitation.messages.yaml';
  import OfferedHeadStarts from '../lobby/OfferedHeadStarts.svelte';
  import ProfileAnswers from '../lobby/ProfileAnswers.svelte';
  import { sitDown } from '../lobby/seating';
  import Button from '../ui/Button.svelte';
  import Note from '../ui/Note.svelte';
  import Row from '../ui/Row.svelte';
  import { t } from './messages.yaml';

  let { invitation }: { invitation: Invitation } = $props();

  const title = $derived.by(() => {
    const parts = { name: invitation.by.name, game: gameName(invitation.game) };
    if (invitation.profile) return t.invitesProfile({ ...parts, profile: invitation.profile.name });
    return (invitation.rematch ? t.rematch : t.invites)(parts);
  });
</script>

<div class="card stack">
  <Row
    href="/join/{invitation.invite_code}"
    {title}
    detail="{paceName(invitation.turn_seconds)} · {t.freeSeats({ count: invitation.free_seats })}"
  >
    {#snippet lead()}<GamePicture game={invitation.game} />{/snippet}
  </Row>
  {#if invitation.on_timeout === 'resign'}<Note tone="warn" icon="clock">{lobby.lateResigns}</Note>{/if}
  <OfferedHeadStarts offer={invitation} profile={invitation.profile?.name} />
  <div class={['answers', { three: invitation.profile }]}>
    {#if invitation.profile}<ProfileAnswers {invitation} profile={invitation.profile} />{/if}
    <Button small onclick={() => invitations.decline(invitation)}>{t.decline}</Button>
    {#if !invitation.profile}
      <Button small kind="primary" onclick={() => sitDown(invitation.invite_code)}>{t.accept}</Button>
    {/if}
  </div>
</div>

<style>
  .card {
    justify-content: space-between;
    gap: var(--space-1);
    padding: var(--space-1) var(--space-3) var(--space-4);
  }
  .answers {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 7rem), 1fr));
    gap: var(--space-2);
  }
  .three > :global(:first-child) {
    grid-column: 1 / -1;
  }
  .three {
    grid-template-columns: 1fr auto;
  }
</style>
