<!-- Joining and leaving, for me and for my profiles that are in the club. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { api, at, unwrap } from '../../api/client';
  import { Saved } from '../../api/saved.svelte';
  import { session } from '../../api/session.svelte';
  import { profiles } from '../../profiles/store.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Fold from '../../ui/Fold.svelte';
  import Row from '../../ui/Row.svelte';
  import { t } from '../messages.yaml';
  import { enter, fetchMemberIds } from '../requests';
  import { FAMILY_SIZE, type Person, type Tournament } from '../tournament';

  interface Props {
    tournament: Tournament;
    refresh: () => Promise<void>;
    /** False where the page has its own button for me to join. */
    offersJoining: boolean;
  }

  let { tournament, refresh, offersJoining }: Props = $props();
  const { id, status, format, entered, takes_entries } = $derived(tournament);
  let leaving = $state.raw<Person>();

  const members = new Saved(() => fetchMemberIds(tournament.club_id));
  onMount(() => profiles.load());
  $effect(() => {
    if (profiles.all.length && entered) void members.refresh();
  });

  const isIn = (person: Person) => entered.includes(person.id);
  const isMe = (person: Person) => person.id === session.me?.id;
  const kept = $derived(
    profiles.all.filter((one) => isIn(one) || (takes_entries && members.value?.includes(one.id))),
  );
  const missing = $derived(kept.filter((one) => !isIn(one)).map((one) => one.id));
  const me = $derived(
    session.me && (isIn(session.me) || (takes_entries && offersJoining)) ? [session.me] : [],
  );
  const folded = $derived(kept.length > FAMILY_SIZE);

  async function leave(person: Person) {
    const body = isMe(person) ? {} : { profile_id: person.id };
    await unwrap(api.POST('/api/v1/tournaments/{id}/leave/', { ...at(id), body }));
    await refresh();
  }
</script>

{#snippet rows(people: Person[])}
  {#each people as person (person.id)}
    {const skips = $derived(status === 'open' && tournament.previous_id !== null)}
    {const you = $derived(isMe(person))}
    {const action = $derived(
      !isIn(person) ? t.entry.enter({ you }) : skips ? t.entry.skip : t.entry.leave({ you }),
    )}
    <Row title={person.name} detail={isIn(person) ? t.entry.isIn : t.entry.isOut}>
      {#snippet lead()}<Avatar avatar={person.avatar} />{/snippet}
      <Button
        small
        aria-label={t.entry.label({ action, name: person.name })}
        onclick={() => {
          if (!isIn(person)) return enter(id, [person.id]).then(refresh);
          return status === 'open' ? leave(person) : (leaving = person);
        }}
      >
        {action}
      </Button>
    </Row>
  {/each}
{/snippet}

{#if me.length || kept.length}
  <div class="stack">
    {#if me.length || !folded}<div class="card">{@render rows(folded ? me : [...me, ...kept])}</div>{/if}
    {#if folded}
      <Fold
        title={t.entry.profiles}
        detail={t.entry.some({ count: kept.length - missing.length, all: kept.length })}
      >
        <div>{@render rows(kept)}</div>
      </Fold>
    {/if}
    {#if missing.length > 1}
      <Button icon="people" onclick={() => enter(id, missing).then(refresh)}>
        {t.entry.enterAll({ count: missing.length })}
      </Button>
    {/if}
  </div>
{/if}

{#if leaving}
  <Confirm
    danger
    title={isMe(leaving) ? t.leave.title : t.takeOut.title({ name: leaving.name })}
    text={`${isMe(leaving) ? t.leave.text : t.takeOut.text} ${takes_entries && format === 'night' ? t.mayComeBack : t.noWayBack}`}
    action={t.entry.leave({ you: isMe(leaving) })}
    onconfirm={() => leaving && leave(leaving)}
    onclose={() => (leaving = undefined)}
  />
{/if}
