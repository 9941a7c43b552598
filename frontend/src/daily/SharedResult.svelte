<!-- The screen of a shared result. Its player and the club's members go on to that day's results. -->
<script lang="ts">
  import { api, unwrap } from '../api/client';
  import { Resource } from '../api/resource';
  import GamePicture from '../games/GamePicture.svelte';
  import OpenedLink from '../people/login/OpenedLink.svelte';
  import { navigate } from '../router/router.svelte';
  import Button from '../ui/Button.svelte';
  import Page from '../ui/Page.svelte';
  import { againstPar, dayName } from './day';
  import { t } from './messages.yaml';

  let { code }: { code: string } = $props();
  const about = new Resource(() =>
    unwrap(api.GET('/api/v1/daily-results/{code}/', { params: { path: { code } } })),
  );

  $effect(() => {
    const { table_id, club_id, day } = about.value ?? {};
    if (table_id) navigate(`/tables/${table_id}/daily`, { replace: true });
    else if (club_id) navigate(`/clubs/${club_id}/daily?day=${day}`, { replace: true });
  });
</script>

{#snippet home()}<Button kind="primary" icon="play" href="/">{t.shared.play}</Button>{/snippet}

<OpenedLink title={t.dailyDeal} {about} otherwise={home}>
  {#snippet children({ name, day, above_par, streak })}
    <Page title={t.dailyDeal} back="/">
      <div class="card stack">
        <GamePicture game="mantis" size={96} />
        <h2>{name ? t.shared.played({ name }) : t.shared.result}</h2>
        <p class="muted">{dayName(day)}</p>
        <p class="verdict">{againstPar(above_par, 0)}</p>
        {#if streak > 1}<p>{t.streak({ count: streak })}</p>{/if}
        <p class="muted">{t.shared.parIs}</p>
      </div>
      <p class="invitation">{t.invitation}</p>
      {@render home()}
    </Page>
  {/snippet}
</OpenedLink>

<style>
  .card {
    align-items: center;
    justify-items: center;
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }
  .card,
  .invitation {
    text-align: center;
    text-wrap: balance;
  }
  .verdict {
    font: 400 var(--text-xl) / 1.2 var(--font-title);
  }
</style>
