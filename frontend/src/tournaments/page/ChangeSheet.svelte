<!-- Changes a night's rounds and tables. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { api, at, unwrap } from '../../api/client';
  import { gameSpecs } from '../../api/games.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import NightFields from '../form/NightFields.svelte';
  import { t } from '../messages.yaml';
  import Plan from '../parts/Plan.svelte';
  import type { Tournament } from '../tournament';

  interface Props {
    tournament: Tournament;
    refresh: () => Promise<void>;
    onclose: () => void;
  }

  let { tournament, refresh, onclose }: Props = $props();
  const { rounds, round_minutes, table_size, max_tables, final } = untrack(() => tournament);
  let rules = $state({ rounds, round_minutes, table_size, max_tables, final });
  const seats = $derived(gameSpecs.get(tournament.game) ?? { min_seats: table_size, max_seats: table_size });

  async function save() {
    await unwrap(api.PATCH('/api/v1/tournaments/{id}/', { ...at(tournament.id), body: rules }));
    await refresh();
  }
</script>

<Confirm title={t.change.title} text={t.change.text} action={t.change.action} onconfirm={save} {onclose}>
  <NightFields bind:rules {seats} begun={tournament.round} />
  <Plan settings={{ ...tournament, ...rules }} players={tournament.entrants} />
</Confirm>
