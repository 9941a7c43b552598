<!-- On a club's page: what is open or running, and the champions of the past. -->
<script lang="ts">
  import { api, at, unwrap, unwrapAll } from '../api/client';
  import { clubResource, type Club } from '../api/clubs.svelte';
  import { gameName } from '../games/registry';
  import { dateTime, list } from '../i18n/format';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import Failure from '../ui/Failure.svelte';
  import Icon from '../ui/Icon.svelte';
  import Row from '../ui/Row.svelte';
  import Section from '../ui/Section.svelte';
  import { t } from './messages.yaml';
  import { nameOf, type Tournament } from './tournament';
  import TournamentCard from './TournamentCard.svelte';

  const PAST_AT_FIRST = 3;

  let { club }: { club: Club } = $props();
  let showsAll = $state(false);

  const listed = clubResource(
    () => club.id,
    async () => {
      const call = api.GET('/api/v1/clubs/{id}/tournaments/', at(club.id));
      return showsAll ? unwrapAll(call) : (await unwrap(call)).results;
    },
  );
  const current = $derived(listed.value?.filter(({ status }) => status !== 'finished') ?? []);
  const past = $derived(listed.value?.filter(({ status }) => status === 'finished') ?? []);
  const organises = $derived(club.role === 'organiser');

  function describe(tournament: Tournament): string {
    const day = dateTime(tournament.finished_at ?? tournament.created_at, { dateStyle: 'medium' });
    return [nameOf(tournament), gameName(tournament.game), day].join(' · ');
  }

  function showAll() {
    showsAll = true;
    return listed.refresh();
  }
</script>

{#if !listed.value && listed.error}
  <Section title={t.tournaments}><Failure error={listed.error} retry={listed.refresh} /></Section>
{:else if current.length || organises}
  <Section title={t.tournaments}>
    {#each current as tournament (tournament.id)}<TournamentCard {tournament} />{/each}
    {#if listed.value?.length === 0}<p class="muted">{t.noneYet}</p>{/if}
    {#if organises}<Button icon="trophy" href="/clubs/{club.id}/tournaments/new">
        {t.newTournament}
      </Button>{/if}
  </Section>
{/if}
{#if past.length}
  <Section title={t.champions}>
    <div class="card">
      {#each showsAll ? past : past.slice(0, PAST_AT_FIRST) as tournament (tournament.id)}
        <Row
          title={list(tournament.champions.map(({ name }) => name)) || t.noChampion}
          detail={describe(tournament)}
          href="/tournaments/{tournament.id}"
        >
          {#snippet lead()}
            <span class="champion">
              <Avatar avatar={tournament.champions[0]?.avatar} />
              <span><Icon name="trophy" size={12} /></span>
            </span>
          {/snippet}
        </Row>
      {/each}
    </div>
    {#if !showsAll && past.length > PAST_AT_FIRST}
      <Button kind="quiet" icon="down" onclick={showAll}>{t.showAll}</Button>
    {/if}
  </Section>
{/if}

<style>
  .champion {
    position: relative;
    display: grid;
  }
  .champion > span {
    position: absolute;
    right: -4px;
    bottom: -4px;
    display: grid;
    padding: 4px;
    border-radius: 50%;
    background: var(--gold);
    color: var(--on-gold);
  }
</style>
