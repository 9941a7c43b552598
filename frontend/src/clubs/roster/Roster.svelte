<script lang="ts">
  import { api, at, unwrapAll, type Schema } from '../../api/client';
  import { clubResource, type Club } from '../../api/clubs.svelte';
  import { session } from '../../api/session.svelte';
  import WhenLoaded from '../../api/WhenLoaded.svelte';
  import { matching } from '../../profiles/search';
  import Avatar from '../../ui/Avatar.svelte';
  import Field from '../../ui/Field.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Row from '../../ui/Row.svelte';
  import Section from '../../ui/Section.svelte';
  import { t } from '../messages.yaml';
  import AddProfile from './AddProfile.svelte';
  import MemberSheet from './MemberSheet.svelte';

  const SEARCHABLE_FROM = 15;

  let { club }: { club: Club } = $props();
  let typed = $state('');
  let openedId = $state<string>();

  const roster = clubResource(
    () => club.id,
    () => unwrapAll(api.GET('/api/v1/clubs/{id}/members/', at(club.id))),
  );
  const members = $derived((roster.value ?? []).map((member) => ({ ...member, name: member.player.name })));
  const opened = $derived(members.find(({ player }) => player.id === openedId));
  const unreachable = $derived(members.filter(isUnreachable).length);

  /** A profile's notices go to its keeper, who is marked already. */
  function isUnreachable({ reachable, keeper_id }: Schema<'ClubMember'>): boolean {
    return reachable === false && !keeper_id;
  }

  function describe({ player, role, keeper_id, blocked }: Schema<'ClubMember'>): string {
    const keeper = members.find((member) => member.player.id === keeper_id)?.player;
    if (keeper_id === session.me?.id) return t.roster.myProfile;
    if (keeper_id) return keeper ? t.roster.profileOf(keeper) : t.roster.profile;
    return [
      player.id === session.me?.id && t.roster.you,
      role === 'organiser' && t.roster.organiser,
      blocked && t.roster.blocked,
    ]
      .filter(Boolean)
      .join(' · ');
  }
</script>

<WhenLoaded resource={roster}>
  <Section title={t.members({ count: members.length })}>
    {#if members.length >= SEARCHABLE_FROM || typed}
      <Field label={t.roster.find} autocomplete="off" bind:value={typed} />
    {/if}
    <div class="card">
      {#each matching(members, typed) as member (member.player.id)}
        <Row title={member.name} detail={describe(member)} onclick={() => (openedId = member.player.id)}>
          {#snippet lead()}<Avatar avatar={member.player.avatar} size={44} />{/snippet}
          {#if isUnreachable(member)}
            <span class="silent">
              <Icon name="mute" size={18} /><span class="sr-only">{t.roster.unreachable}</span>
            </span>
          {/if}
          <Icon name="more" size={18} />
        </Row>
      {:else}
        <p class="muted">{t.roster.noneFound}</p>
      {/each}
    </div>
    {#if unreachable}
      <p class="legend muted">
        <span class="silent"><Icon name="mute" size={18} /></span>
        {t.roster.unreachableCount({ count: unreachable })}
      </p>
    {/if}
  </Section>
  <AddProfile {club} except={members.map(({ player }) => player.id)} onadded={roster.refresh} />
</WhenLoaded>

{#if opened}
  <MemberSheet {club} member={opened} refresh={roster.refresh} onclose={() => (openedId = undefined)} />
{/if}

<style>
  .silent {
    position: relative;
    display: grid;
    flex: none;
    padding: 6px;
    border-radius: 50%;
    background: var(--warn-soft);
    color: var(--warn);
  }
  .legend {
    display: flex;
    align-items: start;
    gap: var(--space-2);
  }
</style>
