<!-- /clubs/{club}/daily, from today or `?day=`; and /tables/{table}/daily, from the day of that game. -->
<script lang="ts">
  import { api, unwrap } from '../api/client';
  import { clubResource } from '../api/clubs.svelte';
  import { session } from '../api/session.svelte';
  import WhenLoaded from '../api/WhenLoaded.svelte';
  import Chips from '../ui/Chips.svelte';
  import Page from '../ui/Page.svelte';
  import { dayName, dayOfTable, type Day } from './day';
  import DayResults from './DayResults.svelte';
  import { t } from './messages.yaml';
  import MonthTable from './MonthTable.svelte';
  import Stepper from './Stepper.svelte';
  import TellMe from './TellMe.svelte';

  let { club, table = '' }: { club?: string; table?: string } = $props();
  let view = $state<'day' | 'month'>('day');
  let stepped: { id: string; day: string; profile_id?: string } | undefined;

  function load(): Promise<Day> {
    const asked = new URLSearchParams(location.search).get('day') ?? undefined;
    const { id, ...query } = stepped ?? { id: club, day: asked };
    if (!id) return dayOfTable(table);
    return unwrap(api.GET('/api/v1/clubs/{id}/daily/day/', { params: { path: { id }, query } }));
  }

  const resource = clubResource(() => club ?? null, load);

  function step({ club_id, player_id }: Day, day: string) {
    stepped = { id: club_id ?? '', day, profile_id: player_id === session.me?.id ? undefined : player_id };
    return resource.run(load);
  }
</script>

<Page title={t.dailyDeal} back={club ? `/clubs/${club}` : '/'}>
  <WhenLoaded {resource}>
    {#snippet children(day)}
      {#if day.club_id}
        <Chips
          label={t.view}
          hideLabel
          choices={[
            { value: 'day', label: t.day },
            { value: 'month', label: t.month },
          ]}
          bind:value={view}
        />
      {/if}
      {#if day.club_id && view === 'month'}
        <MonthTable clubId={day.club_id} />
      {:else}
        <Stepper
          title={dayName(day.day)}
          labels={[t.previousDay, t.nextDay]}
          previous={day.previous}
          next={day.next}
          onstep={(to) => step(day, to)}
        />
        {#key day.day}<DayResults {day} />{/key}
      {/if}
      <TellMe />
    {/snippet}
  </WhenLoaded>
</Page>
