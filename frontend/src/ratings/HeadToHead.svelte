<script lang="ts">
  import type { Schema } from '../api/client';
  import { session } from '../api/session.svelte';
  import { gameName } from '../games/registry';
  import { inviteToPlay } from '../new-game/current-draft';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import History from './History.svelte';
  import { t } from './messages.yaml';

  let { friend }: { friend?: Schema<'HeadToHead'> } = $props();
  const play = () => friend && inviteToPlay(friend.player);
</script>

{#if !friend}
  <Empty title={t.notAFriend}><Button href="/friends">{t.seeFriends}</Button></Empty>
{:else if !friend.games.length}
  <Empty title={t.neverMet} text={t.neverMetText} avatar={friend.player.avatar}>
    <Button kind="primary" onclick={play}>{t.newGame}</Button>
  </Empty>
{:else}
  <section class="duel">
    <h2 class="sr-only">{t.youAnd({ name: friend.player.name })}</h2>
    <div class="line faces" aria-hidden="true">
      <span><Avatar avatar={session.me?.avatar} size={64} />{t.you}</span>
      <span><Avatar avatar={friend.player.avatar} size={64} />{friend.player.name}</span>
    </div>
    {#each friend.games as { game, played, wins, losses } (game)}
      <p class="line">
        <span class="game"><b>{gameName(game)}</b> <small>{t.together({ games: played })}</small></span>
        <span class={['score', { ahead: wins > losses }]} aria-hidden="true">{wins}</span>
        <span class={['score', { ahead: losses > wins }]} aria-hidden="true">{losses}</span>
        <span class="sr-only">{t.tally({ wins, losses })}</span>
      </p>
    {/each}
  </section>
  <Button icon="plus" onclick={play}>{t.newGame}</Button>
  <History playerId={friend.player.id} />
{/if}

<style>
  .duel {
    display: grid;
    gap: var(--space-3);
    padding: var(--space-5) var(--space-3);
    border-radius: var(--radius-l);
    background: var(--felt);
    color: var(--on-felt);
  }
  .line {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-1) var(--space-2);
    align-items: center;
    text-align: center;
  }
  .line > span {
    display: grid;
    justify-items: center;
    overflow-wrap: anywhere;
  }
  .game {
    grid-column: 1 / -1;
  }
  .faces {
    align-items: start;
    font-weight: 700;
  }
  p {
    padding-top: var(--space-3);
    border-top: 1px solid #fff3;
  }
  .score {
    font: 800 var(--text-xxl) / 1 var(--font-text);
  }
  .ahead {
    color: var(--gold);
  }
</style>
