<script lang="ts">
  import type { Table } from '../api/client';
  import { outbox } from '../api/outbox.svelte';
  import { namesOf } from '../api/seats';
  import { tables } from '../api/tables.svelte';
  import { heldUntil, isUrgent, secondsLeft } from '../api/time-left';
  import { waitsForMe } from '../api/waiting';
  import { now } from '../api/time.svelte';
  import type { Game } from '../games/game';
  import GamePicture from '../games/GamePicture.svelte';
  import { gameName, loadGame } from '../games/registry';
  import { dateTime, durationParts, list, relativeTime } from '../i18n/format';
  import { spaced } from '../lobby/invite-code';
  import { fullName } from '../tournaments/names.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import Icon from '../ui/Icon.svelte';
  import { t } from './messages.yaml';
  import { numberAmong } from './numbering';
  import { statusText } from './status';

  let { table }: { table: Table } = $props();
  let game = $state.raw<Game>();

  const rivals = $derived(
    table.seats.filter(
      ({ seat, kind }) => kind !== 'open' && !(kind === 'human' && table.your_seats.includes(seat)),
    ),
  );
  const mine = $derived(waitsForMe(table));
  const said = $derived(outbox.holds(table.id) ? t.sending : statusText(table));
  const seconds = $derived(table.deadline ? secondsLeft(table, now()) : null);
  const held = $derived(table.held_until && heldUntil(table, now()));
  const urgent = $derived(mine && isUrgent(table, now()));
  const name = $derived(gameName(table.game));
  const number = $derived(numberAmong(table, tables.all));

  $effect(() => {
    if (!table.view || game) return;
    // Without the game's code, the card keeps the game's picture.
    loadGame(table.game).then(
      (loaded) => (game = loaded),
      () => undefined,
    );
  });
</script>

<a href="/tables/{table.id}" class={['card link-card', { calls: mine }]}>
  <span class="thumbnail" aria-hidden="true">
    {#if game && table.view}
      <game.Thumbnail view={table.view} you={table.you} />
    {:else}
      <GamePicture game={table.game} size={76} />
    {/if}
  </span>
  <span class="words">
    <b class="game">{number ? t.numbered({ game: name, number }) : name}</b>
    {#if table.tournament_id}<span class="names muted">{fullName(table.tournament_id)}</span>{/if}
    <span class="rivals">
      <span class="faces">
        {#each rivals.slice(0, 3) as { seat, avatar, kind } (seat)}
          <Avatar {avatar} bot={kind === 'bot'} size={22} />
        {/each}
      </span>
      <span class="names">{rivals.length ? list(namesOf(table, rivals)) : t.alone}</span>
    </span>
    <span class="facts">
      {#if said}<span class={{ won: said === t.youWon }}>{said}</span>{/if}
      {#if table.invite_code}<span>{spaced(table.invite_code)}</span>{/if}
      {#if game && table.view && table.status === 'playing' && table.you !== null}
        <span class="score">
          <Icon name="star" size={14} /><span class="sr-only">{t.score}</span>
          {game.score(table.view, table.you)}
        </span>
      {/if}
      {#if table.status === 'finished'}
        <span>{relativeTime(table.updated_at, now())}</span>
      {:else if seconds !== null}
        <span class={{ urgent }}><Icon name="clock" size={14} /> {t.left(durationParts(seconds))}</span>
      {/if}
      {#if held}<span>
          <Icon name="calendar" size={14} />
          {t.held({ when: dateTime(held, { day: 'numeric', month: 'long' }) })}
        </span>{/if}
    </span>
  </span>
  {#if mine}<span class="go"><Icon name="next" size={18} /></span>{/if}
</a>

<style>
  a:active {
    translate: 0 2px;
  }
  .thumbnail {
    display: grid;
    flex: none;
    width: 76px;
    height: 76px;
    overflow: hidden;
    border-radius: var(--radius-m);
    container-type: size;
  }
  .thumbnail > :global(img) {
    border-radius: 0;
  }
  .words {
    display: grid;
    flex: 1;
    gap: 3px;
    min-width: 0;
  }
  .game {
    font: 400 1.0625rem / 1.2 var(--font-title);
  }
  .rivals {
    display: flex;
    align-items: center;
    gap: 6px;
    min-width: 0;
    font-size: 0.9375rem;
  }
  .faces {
    display: flex;
  }
  .faces:empty {
    display: none;
  }
  .faces :global(img + img) {
    margin-left: -7px;
    box-shadow: 0 0 0 2px var(--surface);
  }
  .names {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .facts {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
    color: var(--ink-soft);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }
  .facts :global(svg) {
    vertical-align: -2px;
  }
  .score {
    color: var(--ink);
    font-weight: 750;
  }
  .score :global(svg) {
    fill: var(--gold);
    stroke: var(--warn);
  }
  .won {
    color: var(--good);
    font-weight: 750;
  }
  .urgent {
    color: var(--danger);
    font-weight: 750;
  }
  .go {
    display: grid;
    padding: 7px;
    border-radius: 50%;
    background: var(--gold);
    color: var(--on-gold);
  }
</style>
