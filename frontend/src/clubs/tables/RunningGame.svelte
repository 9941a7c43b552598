<!-- A club's game under way, with whom it waits for. -->
<script lang="ts">
  import type { Schema } from '../../api/client';
  import { followedTables } from '../../api/followed.svelte';
  import { isSlow, lateNames } from '../../api/seats';
  import { tables } from '../../api/tables.svelte';
  import { waitsForMe } from '../../api/waiting';
  import GamePicture from '../../games/GamePicture.svelte';
  import { gameName } from '../../games/registry';
  import { list } from '../../i18n/format';
  import { peopleParts } from '../../i18n/parts';
  import Remind from '../../notices/Remind.svelte';
  import Row from '../../ui/Row.svelte';
  import { t } from '../messages.yaml';

  let { listed }: { listed: Schema<'ClubTable'> } = $props();

  const id = $derived(listed.id);
  const mine = $derived(listed.mine);
  /** The club's list is not fetched again at each move, so the turn comes from the live table. */
  const table = $derived(mine ? tables.get(id) : followedTables.get(id));
  const myTurn = $derived(table !== undefined && waitsForMe(table));
  const late = $derived(table && isSlow(table) && !myTurn ? lateNames(table) : []);

  $effect(() => (mine ? undefined : followedTables.follow(id)));
</script>

<div class="game">
  <Row href="/tables/{id}" title={list(listed.seats.map(({ name }) => name))} detail={gameName(listed.game)}>
    {#snippet lead()}<GamePicture game={listed.game} size={44} />{/snippet}
    {#if myTurn}
      <b class="turn">{t.tables.resume}</b>
    {:else if !mine}
      <span class="muted">{t.tables.watch}</span>
    {/if}
  </Row>
  {#if table && late.length}
    <div class="late">
      <span class="muted">{t.tables.waitingFor(peopleParts(late))}</span>
      <Remind names={late} {table} />
    </div>
  {/if}
</div>

<style>
  .game:not(:first-child) {
    border-top: 1px solid var(--line);
  }
  .turn {
    color: var(--accent);
  }
  .late {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
    padding-bottom: var(--space-3);
  }
  .late > span {
    flex: 1 1 5rem;
    min-width: 0;
  }
</style>
