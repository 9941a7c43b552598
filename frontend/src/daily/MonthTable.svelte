<script lang="ts">
  import { api, unwrap } from '../api/client';
  import { clubResource } from '../api/clubs.svelte';
  import { session } from '../api/session.svelte';
  import WhenLoaded from '../api/WhenLoaded.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import { dateName } from './day';
  import { t } from './messages.yaml';
  import Place from './Place.svelte';
  import Stepper from './Stepper.svelte';
  import Streak from './Streak.svelte';

  let { clubId }: { clubId: string } = $props();
  let month: string | undefined;

  const load = () =>
    unwrap(
      api.GET('/api/v1/clubs/{id}/daily/month/', { params: { path: { id: clubId }, query: { month } } }),
    );
  const resource = clubResource(() => clubId, load);

  function step(to: string) {
    month = to;
    return resource.run(load);
  }
</script>

<WhenLoaded {resource}>
  {#snippet children({ month: shown, rows, previous, next })}
    <Stepper
      title={dateName(`${shown}-01`, { month: 'long', year: 'numeric' })}
      labels={[t.previousMonth, t.nextMonth]}
      {previous}
      {next}
      onstep={step}
    />
    {#if rows.length}
      <ol class="card plain-list">
        {#each rows as { place, player, points, days, streak } (player.id)}
          <li class={{ me: player.id === session.me?.id }}>
            <Place {place} />
            <Avatar avatar={player.avatar} size={36} />
            <span class="words">
              <span>
                <b><bdi>{player.name}</bdi></b>
                {#if streak > 1}<Streak count={streak} />{/if}
              </span>
              <span class="muted">{t.days({ count: days })}</span>
            </span>
            <b>{t.points({ count: Math.round(points) })}</b>
          </li>
        {/each}
      </ol>
    {:else}
      <p>{t.monthEmpty}</p>
    {/if}
    <p class="muted">{t.monthRule} {next ? '' : t.monthWithoutToday}</p>
  {/snippet}
</WhenLoaded>

<style>
  ol {
    overflow: clip;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .me {
    background: var(--warn-soft);
  }
  .words {
    display: grid;
    flex: 1 1 4em;
    min-width: 0;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
</style>
