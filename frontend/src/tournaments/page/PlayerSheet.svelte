<!-- One entrant's games. An organiser can take them out from here. -->
<script lang="ts">
  import { api, unwrap } from '../../api/client';
  import { clubResource } from '../../api/clubs.svelte';
  import WhenLoaded from '../../api/WhenLoaded.svelte';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { t } from '../messages.yaml';
  import { fetchMatches } from '../requests';
  import type { Standing, Tournament } from '../tournament';
  import GameRow from './GameRow.svelte';

  interface Props {
    tournament: Tournament;
    standing: Standing;
    organises: boolean;
    refresh: () => Promise<void>;
    onclose: () => void;
  }

  let { tournament, standing, organises, refresh, onclose }: Props = $props();
  const { id, status } = $derived(tournament);
  const { player } = $derived(standing);
  let asking = $state(false);

  const games = clubResource(
    () => tournament.club_id,
    () => fetchMatches(id, { player_id: player.id }),
  );

  async function takeOut() {
    const path = { id, player_id: player.id };
    await unwrap(api.DELETE('/api/v1/tournaments/{id}/entrants/{player_id}/', { params: { path } }));
    onclose();
    await refresh();
  }
</script>

{#if asking || status === 'open'}
  <Confirm
    danger
    title={t.takeOut.title({ name: player.name })}
    text={status === 'open'
      ? t.takeOut.beforeStart
      : `${t.takeOut.text} ${tournament.takes_entries ? t.mayComeBack : t.noWayBack}`}
    action={t.takeOut.action}
    onconfirm={takeOut}
    {onclose}
  />
{:else}
  <Sheet title={player.name} {onclose}>
    <WhenLoaded resource={games}>
      {#snippet children(matches)}
        <div>
          {#each matches as match (`${match.round} ${match.number}`)}
            <GameRow {tournament} {match} playerId={player.id} />
          {:else}
            <p class="muted">{t.noGameYet}</p>
          {/each}
        </div>
      {/snippet}
    </WhenLoaded>
    {#if organises && status === 'playing' && !standing.has_left}
      <Button icon="leave" onclick={() => (asking = true)}>{t.takeOut.offer}</Button>
    {/if}
  </Sheet>
{/if}
