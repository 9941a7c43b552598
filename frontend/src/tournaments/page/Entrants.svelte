<!-- An open tournament: what it will be, when it starts, and who is in. -->
<script lang="ts">
  import { longTime } from '../../i18n/format';
  import Note from '../../ui/Note.svelte';
  import Section from '../../ui/Section.svelte';
  import { t } from '../messages.yaml';
  import Face from '../parts/Face.svelte';
  import Plan from '../parts/Plan.svelte';
  import { highlighted, type Person, type Standing, type Tournament } from '../tournament';

  interface Props {
    tournament: Tournament;
    standings: Standing[];
    onchoose?: (playerId: string) => void;
  }

  let { tournament, standings, onchoose }: Props = $props();
</script>

{#snippet entrant({ name, avatar }: Person)}<Face {avatar} /><bdi>{name}</bdi>{/snippet}

<div class="stack">
  <Plan settings={tournament} players={tournament.entrants} />
  {#if tournament.starts_at}
    <Note tone="good" icon="play">
      {t.startsByItself({ when: longTime(tournament.starts_at) })}
    </Note>
  {/if}
</div>
<Section title={t.whoIsIn} count={tournament.entrants}>
  <ul class="plain-list cluster">
    {#each standings as { player } (player.id)}
      <li class={{ mine: highlighted(tournament).includes(player.id) }}>
        {#if onchoose}
          <button onclick={() => onchoose(player.id)}>{@render entrant(player)}</button>
        {:else}
          <span>{@render entrant(player)}</span>
        {/if}
      </li>
    {/each}
  </ul>
  <p class="muted">
    {#if !standings.length}{t.nobodyYet}{:else if !tournament.starts_at && !onchoose}{t.organiserStarts}{/if}
    {t.howPoints[tournament.format]}
  </p>
</Section>

<style>
  li > * {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: var(--tap);
    padding: 0 14px 0 6px;
    border: 1px solid var(--line);
    border-radius: var(--tap);
    background: var(--surface);
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  .mine > * {
    border-color: var(--gold);
    background: var(--warn-soft);
  }
</style>
