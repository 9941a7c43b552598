<!-- My finished games, those with one player, or those of a profile of mine. -->
<script lang="ts">
  import { api, unwrap, nextPage, type Schema } from '../api/client';
  import GamePicture from '../games/GamePicture.svelte';
  import { gameName, games } from '../games/registry';
  import { dateTime, list } from '../i18n/format';
  import { language } from '../i18n/language';
  import { peopleParts } from '../i18n/parts';
  import { listHeadStarts } from '../lobby/house-rules';
  import Button from '../ui/Button.svelte';
  import Chips from '../ui/Chips.svelte';
  import Failure from '../ui/Failure.svelte';
  import Icon from '../ui/Icon.svelte';
  import Loading from '../ui/Loading.svelte';
  import Row from '../ui/Row.svelte';
  import Section from '../ui/Section.svelte';
  import { t } from './messages.yaml';

  type Past = Schema<'PastGame'>;
  type Shown = Schema<'PastGamePage'>;

  let { playerId, profileId }: { playerId?: string; profileId?: string } = $props();

  let game = $state<string>();
  let loading = $derived(load());

  async function load(): Promise<Shown> {
    const query = { game: game as undefined, player_id: playerId, profile_id: profileId };
    const shown = $state(await unwrap(api.GET('/api/v1/me/history/', { params: { query } })));
    return shown;
  }

  async function showMore(shown: Shown) {
    const page = await nextPage<Past>(shown.next ?? '');
    // If a game has ended meanwhile, the next page repeats one that is already shown.
    const isNew = ({ table_id }: Past) => !shown.results.some((past) => past.table_id === table_id);
    shown.results.push(...page.results.filter(isNew));
    shown.next = page.next;
  }

  function headline({ seats, you, won }: Past): string {
    const others = seats.filter((_, seat) => seat !== you);
    const winners = others.filter((seat) => seat.won).map(({ name }) => name);
    if (won)
      return winners.length
        ? t.sharedWith({ names: list(winners) })
        : t.wonAgainst({ names: list(others.map(({ name }) => name)) });
    if (!seats[you]?.resigned) return t.lostTo(peopleParts(winners));
    return profileId ? t.profileResigned({ name: seats[you].name }) : t.resigned;
  }

  function detail({ seats, you, finished_at, unrated }: Past): string {
    const score = seats.length === 2 && `${seats[you]?.score} – ${seats[1 - you]?.score}`;
    const players = listHeadStarts(seats.map(({ name, head_start }) => ({ name, size: head_start })));
    const why = unrated === 'head_start' ? t.unrated.head_start({ players }) : unrated && t.unrated[unrated];
    const parts = [score, dateTime(finished_at, { dateStyle: 'medium' }), why];
    return parts.filter(Boolean).join(' · ');
  }
</script>

<Section title={t.history}>
  <Chips
    label={t.game}
    hideLabel
    bind:value={game}
    choices={[
      { value: undefined, label: t.allGames },
      ...games.map(({ id, name }) => ({ value: id, label: name })),
    ]}
  />
  {#await loading}
    <Loading />
  {:then shown}
    {#if shown.results.length}
      <div class="card">
        {#each shown.results as past (past.table_id)}
          <Row title={headline(past)} detail={detail(past)} href="/tables/{past.table_id}">
            {#snippet lead()}
              <span class="picture">
                <GamePicture game={past.game} size={40} />
                <span class="sr-only">{gameName(past.game)}</span>
                {#if past.won}<i><Icon name="trophy" size={13} /></i>{/if}
              </span>
            {/snippet}
            {#if past.rating_change !== null}
              {const change = $derived(
                past.rating_change.toLocaleString(language(), { signDisplay: 'exceptZero' }),
              )}
              <b class={{ up: past.rating_change > 0 }} aria-hidden="true">{change}</b>
              <span class="sr-only">{t.change({ change, count: Math.abs(past.rating_change) })}</span>
            {/if}
          </Row>
        {/each}
      </div>
    {:else}
      <p class="muted">{t.nothingHere}</p>
    {/if}
    {#if shown.next}<Button onclick={() => showMore(shown)}>{t.more}</Button>{/if}
  {:catch error}
    <Failure {error} retry={() => (loading = load())} />
  {/await}
</Section>

<style>
  .picture {
    position: relative;
    display: grid;
    flex: none;
  }
  i {
    position: absolute;
    right: -6px;
    bottom: -6px;
    display: grid;
    padding: 3px;
    border: 2px solid var(--surface);
    border-radius: 50%;
    background: var(--gold);
    color: var(--on-gold);
  }
  b {
    color: var(--ink-soft);
    font-size: var(--text-s);
  }
  .up {
    color: var(--good);
  }
</style>
