<script lang="ts">
  import { api, unwrapAll, type GameId } from '../api/client';
  import { session } from '../api/session.svelte';
  import { games } from '../games/registry';
  import { language } from '../i18n/language';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import Chips from '../ui/Chips.svelte';
  import Empty from '../ui/Empty.svelte';
  import Failure from '../ui/Failure.svelte';
  import Loading from '../ui/Loading.svelte';
  import { MEDALS } from '../ui/medals';
  import Note from '../ui/Note.svelte';
  import Page from '../ui/Page.svelte';
  import Row from '../ui/Row.svelte';
  import { t } from './messages.yaml';

  let game = $state(games[0]?.id);
  let loading = $state.raw(load());

  /** Fetches every game's ranking, and opens the one that I have played most, else the one that my friends have. */
  async function load() {
    const rankings = await Promise.all(
      games.map(async ({ id }) => {
        const query = { game: id as GameId };
        const ranked = await unwrapAll(api.GET('/api/v1/me/ranking/', { params: { query } }));
        const mine = ranked.find(({ player }) => player.id === session.me?.id)?.rated_games ?? 0;
        return { id, ranked, mine };
      }),
    );
    game = rankings.toSorted((a, b) => b.mine - a.mine || b.ranked.length - a.ranked.length)[0]?.id;
    return rankings;
  }
</script>

<Page title={t.ranking} back="/friends">
  {#await loading}
    <Loading />
  {:then rankings}
    {const ranked = $derived(rankings.find(({ id }) => id === game)?.ranked ?? [])}
    <Chips
      label={t.game}
      hideLabel
      bind:value={game}
      choices={games.map(({ id, name }) => ({ value: id, label: name }))}
    />
    {#if ranked.length}
      <div class="card">
        {#each ranked as { rank, player, rating, rated_games } (player.id)}
          {const me = $derived(player.id === session.me?.id)}
          <Row
            title={me ? t.nameAndYou({ name: player.name }) : player.name}
            detail={t.ratedGames({ games: rated_games })}
            href={me ? '/me/record' : `/me/record?with=${player.id}`}
          >
            {#snippet lead()}
              <span class={['rank', { medal: rank <= MEDALS.length }]} style:background={MEDALS[rank - 1]}>
                {rank}
              </span>
              <Avatar avatar={player.avatar} />
            {/snippet}
            <b>{rating.toLocaleString(language())}</b>
          </Row>
        {/each}
      </div>
      {#if !ranked.some(({ player }) => player.id === session.me?.id)}<Note>{t.notRanked}</Note>{/if}
    {:else}
      <Empty title={t.nobodyRanked} text={t.nobodyRankedText} avatar="penguin">
        <Button kind="primary" href="/new?game={game}">{t.newGame}</Button>
      </Empty>
    {/if}
  {:catch error}
    <Failure {error} retry={() => (loading = load())} />
  {/await}
  <p class="muted">{t.rankingHow}</p>
</Page>

<style>
  .rank {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.625em;
    height: 1.625em;
    margin-right: -4px;
    border-radius: 50%;
    font-weight: 800;
  }
  .medal {
    box-shadow: inset 0 -2px 0 #0003;
    color: var(--on-gold);
  }
  b {
    font: 800 var(--text-l) var(--font-text);
    white-space: nowrap;
  }
</style>
