<script lang="ts">
  import { api, at, unwrap } from '../../api/client';
  import Confirm from '../../ui/Confirm.svelte';
  import { t } from '../messages.yaml';
  import Plan from '../parts/Plan.svelte';
  import type { Tournament } from '../tournament';

  interface Props {
    tournament: Tournament;
    refresh: () => Promise<void>;
    onclose: () => void;
  }

  let { tournament, refresh, onclose }: Props = $props();
  const { id, format, entrants, rounds } = $derived(tournament);

  async function start() {
    await unwrap(api.POST('/api/v1/tournaments/{id}/start/', at(id)));
    await refresh();
  }
</script>

<Confirm
  title={t.starting.title({ count: entrants })}
  text={format === 'night' && rounds > 1 ? t.starting.latecomers : t.starting.closed}
  action={t.starting.action}
  keep={t.notYet}
  onconfirm={start}
  {onclose}
>
  <Plan settings={tournament} players={entrants} />
</Confirm>
