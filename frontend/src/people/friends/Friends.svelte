<script lang="ts">
  import { onMount } from 'svelte';
  import { api, unwrapAll } from '../../api/client';
  import { Resource } from '../../api/resource';
  import WhenLoaded from '../../api/WhenLoaded.svelte';
  import Button from '../../ui/Button.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Page from '../../ui/Page.svelte';
  import Section from '../../ui/Section.svelte';
  import AddSheet from './AddSheet.svelte';
  import { befriend } from './befriend';
  import { inviteToPlay } from '../../new-game/current-draft';
  import { t } from './messages.yaml';
  import PersonRow from './PersonRow.svelte';
  import PersonSheet from './PersonSheet.svelte';
  import { friends, type Friend, type Person } from './store.svelte';

  // The socket does not say who is online, so it is polled.
  const ONLINE_REFRESH_MS = 20_000;
  const SUGGESTIONS = 12;

  let adding = $state(false);
  let opened = $state.raw<Person>();
  const playedWith = new Resource(async () => {
    const [played] = await Promise.all([unwrapAll(api.GET('/api/v1/me/played-with/')), friends.refresh()]);
    return played;
  });
  const received = $derived(friends.with('received'));
  const sent = $derived(friends.with('sent'));
  const mine = $derived(friends.with('friend').sort((a, b) => Number(b.online) - Number(a.online)));
  const suggested = $derived(
    (playedWith.value ?? [])
      .filter(({ player }) => !friends.all?.some((friend) => friend.player.id === player.id))
      .slice(0, SUGGESTIONS),
  );
  const handle = ({ username }: Friend) => username && `@${username}`;

  onMount(() => {
    const timer = setInterval(
      () => document.hidden || friends.refresh().catch(() => undefined),
      ONLINE_REFRESH_MS,
    );
    return () => clearInterval(timer);
  });

  function closePerson() {
    opened = undefined;
    playedWith.refresh();
  }
</script>

<Page title={t.title} tab="friends">
  <WhenLoaded resource={playedWith}>
    {#if received.length}
      <Section title={t.requests} count={received.length}>
        <ul class="card plain-list">
          {#each received as friend (friend.player.id)}
            {const { player } = $derived(friend)}
            <PersonRow {player} detail={handle(friend)} onopen={() => (opened = player)}>
              <span class="cluster">
                <Button
                  small
                  kind="primary"
                  aria-label={t.about({ action: t.accept, name: player.name })}
                  onclick={() => befriend({ player_id: player.id })}
                >
                  {t.accept}
                </Button>
                <Button
                  kind="quiet"
                  icon="close"
                  label={t.about({ action: t.decline, name: player.name })}
                  onclick={() => friends.remove(player)}
                />
              </span>
            </PersonRow>
          {/each}
        </ul>
      </Section>
    {/if}

    {#if mine.length}
      <Section title={t.mine} count={mine.length}>
        <ul class="card plain-list">
          {#each mine as friend (friend.player.id)}
            {const { player } = $derived(friend)}
            <PersonRow
              {player}
              detail={handle(friend)}
              online={friend.online}
              onopen={() => (opened = player)}
            >
              <Button
                small
                icon="dice"
                onclick={() => inviteToPlay(player)}
                aria-label={t.about({ action: t.play, name: player.name })}
              >
                {t.play}
              </Button>
            </PersonRow>
          {/each}
        </ul>
      </Section>
    {:else if !received.length && !suggested.length && !sent.length}
      <Empty title={t.none} text={t.noneText} avatar="rabbit" />
    {/if}

    {#if suggested.length}
      <Section title={t.playedWith}>
        <ul class="card plain-list">
          {#each suggested as { player, games } (player.id)}
            <PersonRow {player} detail={t.games({ count: games })} onopen={() => (opened = player)}>
              <Button
                small
                icon="plus"
                aria-label={t.about({ action: t.ask, name: player.name })}
                onclick={() => befriend({ player_id: player.id })}
              >
                {t.ask}
              </Button>
            </PersonRow>
          {/each}
        </ul>
      </Section>
    {/if}

    {#if sent.length}
      <Section title={t.sent} count={sent.length}>
        <ul class="card plain-list">
          {#each sent as { player } (player.id)}
            <PersonRow {player} onopen={() => (opened = player)}>
              <Button
                kind="quiet"
                icon="close"
                label={t.about({ action: t.takeBack, name: player.name })}
                onclick={() => friends.remove(player)}
              />
            </PersonRow>
          {/each}
        </ul>
      </Section>
    {/if}
  </WhenLoaded>

  {#snippet actions()}
    {#if mine.length}<Button small icon="trophy" href="/friends/ranking">{t.ranking}</Button>{/if}
  {/snippet}
  {#snippet footer()}
    <Button kind="primary" icon="invite" onclick={() => (adding = true)}>{t.add}</Button>
  {/snippet}
</Page>

{#if adding}<AddSheet onclose={() => (adding = false)} />{/if}
{#if opened}<PersonSheet player={opened} onclose={closePerson} />{/if}

<style>
  ul {
    padding: var(--space-1) var(--space-3);
  }
</style>
