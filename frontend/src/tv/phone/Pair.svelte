<!-- /pair/{code}, from a screen's QR code: one tap says what it shows. A link alone never pairs. -->
<script lang="ts">
  import { api, at, unwrap, unwrapAll } from '../../api/client';
  import { allows } from '../../api/courtesies';
  import { clubResource, clubs } from '../../api/clubs.svelte';
  import { namesAt } from '../../api/seats';
  import { isOpen, tables } from '../../api/tables.svelte';
  import WhenLoaded from '../../api/WhenLoaded.svelte';
  import { gameName } from '../../games/registry';
  import { list } from '../../i18n/format';
  import { navigate } from '../../router/router.svelte';
  import { sendToTv } from '../../table/requests';
  import { t as tournaments } from '../../tournaments/messages.yaml';
  import { nameOf } from '../../tournaments/tournament';
  import Empty from '../../ui/Empty.svelte';
  import Page from '../../ui/Page.svelte';
  import Row from '../../ui/Row.svelte';
  import Section from '../../ui/Section.svelte';
  import { toast } from '../../ui/toast.svelte';
  import { t } from '../messages.yaml';
  import { nextTable, pair, screenName, takesTablets, type Role } from './pairing';

  const MOST_TABLES = 5;

  let { code }: { code: string } = $props();
  const organised = clubResource(() => null, fetchOrganised);
  const mine = $derived(
    tables.all.filter((table) => isOpen(table) && allows(table, 'watch_link')).slice(0, MOST_TABLES),
  );

  /** Newest first. */
  async function fetchOrganised() {
    await clubs.refresh();
    const lists = clubs.all
      .filter(({ role }) => role === 'organiser')
      .map(async ({ id }) => (await unwrap(api.GET('/api/v1/clubs/{id}/tournaments/', at(id)))).results);
    const running = (await Promise.all(lists)).flat().filter(({ status }) => status !== 'finished');
    running.sort((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at));
    return Promise.all(
      running.map(async (tournament) => ({
        tournament,
        screens: await unwrapAll(api.GET('/api/v1/tournaments/{id}/screens/', at(tournament.id))),
      })),
    );
  }

  async function show(id: string, role: Role) {
    toast(t.phone.paired({ screen: screenName(await pair(id, code, role)) }));
    navigate(`/tournaments/${id}${role === 'tv' ? '' : '/screens'}`, { replace: true });
  }

  async function showTable(id: string) {
    await sendToTv(id, code);
    navigate(`/tables/${id}`, { replace: true });
  }
</script>

<Page title={t.phone.choose} back="/">
  <p>{t.phone.check({ code: code.slice(0, 12).toUpperCase() })}</p>
  <WhenLoaded resource={organised}>
    {#snippet children(all)}
      {#each all as { tournament, screens } (tournament.id)}
        {const club = $derived(clubs.get(tournament.club_id)?.name ?? '')}
        <Section title={tournaments.inClub({ tournament: nameOf(tournament), club })}>
          <div class="card">
            <Row
              icon="tv"
              title={t.phone.tv}
              detail={t.phone.tvHelp}
              onclick={() => show(tournament.id, 'tv')}
            />
            {#if takesTablets(tournament)}
              <Row
                icon="phone"
                title={t.phone.tablet({ number: nextTable(screens) })}
                detail={t.phone.tabletHelp}
                onclick={() => show(tournament.id, 'tablet')}
              />
            {/if}
          </div>
        </Section>
      {/each}
      {#if mine.length}
        <Section title={t.phone.oneTable}>
          <div class="card">
            {#each mine as table (table.id)}
              <Row
                icon="dice"
                title={gameName(table.game)}
                detail={list(namesAt(table).filter((_, seat) => table.seats[seat]?.name))}
                onclick={() => showTable(table.id)}
              />
            {/each}
          </div>
        </Section>
      {:else if !all.length && tables.listed}
        <Empty title={t.phone.nothing} text={t.phone.nothingText} />
      {/if}
    {/snippet}
  </WhenLoaded>
</Page>
