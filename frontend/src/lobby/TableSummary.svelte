<!-- What is to be played: the game, its pace and its variants. -->
<script lang="ts">
  import type { Table } from '../api/client';
  import { gameSpecs } from '../api/games.svelte';
  import GamePicture from '../games/GamePicture.svelte';
  import { paceName } from '../games/pace';
  import { gameCard } from '../games/registry';
  import { t } from './invitation.messages.yaml';
  import { nameOption } from './variants';

  type TableSummary = Pick<Table, 'game' | 'options' | 'turn_seconds' | 'on_timeout'>;

  let { table }: { table: TableSummary } = $props();
  const card = $derived(gameCard(table.game));
  const variants = $derived(
    (gameSpecs.get(table.game)?.options ?? [])
      .filter((one) => table.options[one.id] !== one.default || (one.prominent && one.choices.length))
      .map((one) => nameOption(one, table.options[one.id])),
  );

  gameSpecs.followLanguage();
</script>

<div class="terms">
  <GamePicture game={table.game} size={72} />
  <div>
    <b>{card?.name ?? table.game}</b>
    <ul class="plain-list">
      <li>{paceName(table.turn_seconds)}</li>
      {#if table.on_timeout === 'resign'}<li>{t.lateResigns}</li>{/if}
      {#each variants as variant (variant)}<li>{variant}</li>{/each}
    </ul>
  </div>
</div>

<style>
  .terms {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-3);
    border-radius: var(--radius-l);
    background: var(--felt);
    box-shadow: inset 0 -3px 0 #0003;
    color: var(--on-felt);
  }
  .terms > div {
    min-width: 0;
  }
  b {
    font: 400 var(--text-l) / 1.2 var(--font-title);
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    margin-top: 6px;
  }
  li {
    padding: 2px 10px;
    border-radius: 12px;
    background: #0004;
    font-size: 0.8125rem;
    font-weight: 650;
  }
</style>
