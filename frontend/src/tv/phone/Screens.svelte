<!-- /tournaments/{id}/screens: an organiser pairs TVs and tablets, and unpairs them. `?for=class` begins with tablets. -->
<script lang="ts">
  import { api, at, unwrap, unwrapAll, type Schema } from '../../api/client';
  import { clubResource } from '../../api/clubs.svelte';
  import { site } from '../../api/site.svelte';
  import { now } from '../../api/time.svelte';
  import WhenLoaded from '../../api/WhenLoaded.svelte';
  import { SCREEN_PATH } from '../../device/screen';
  import { relativeTime } from '../../i18n/format';
  import { navigate, route } from '../../router/router.svelte';
  import CodeForm from '../../table/watch/CodeForm.svelte';
  import { t as tournaments } from '../../tournaments/messages.yaml';
  import StartSheet from '../../tournaments/page/StartSheet.svelte';
  import { nightSize } from '../../tournaments/plan';
  import { fetchTournament } from '../../tournaments/requests';
  import Button from '../../ui/Button.svelte';
  import Chips from '../../ui/Chips.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Page from '../../ui/Page.svelte';
  import Row from '../../ui/Row.svelte';
  import Section from '../../ui/Section.svelte';
  import { toast } from '../../ui/toast.svelte';
  import { t } from '../messages.yaml';
  import { nextTable, pair, screenName, takesTablets, type Role } from './pairing';

  /** A screen that is on asks more often than this. */
  const SILENT_MS = 3 * 60_000;

  let { id }: { id: string } = $props();
  const known = clubResource(
    () => null,
    () => Promise.all([fetchTournament(id), unwrapAll(api.GET('/api/v1/tournaments/{id}/screens/', at(id)))]),
  );
  const [night, paired = []] = $derived(known.value ?? []);
  const tablets = $derived(paired.filter((screen) => screen.role === 'tablet').length);
  /** A lesson starts from here, once its tablets are paired. */
  const isLesson = $derived(night?.status === 'open' && (tablets > 0 || route.query('for') === 'class'));
  const tables = $derived(night ? nightSize(night.entrants, night).tables : 0);
  let chosenRole = $state<Role>();
  const role = $derived(chosenRole ?? (isLesson && tablets < tables ? 'tablet' : 'tv'));
  let starting = $state(false);
  let leaving = $state.raw<Schema<'PairedScreen'> | null>(null);

  async function add(code: string) {
    toast(t.phone.paired({ screen: screenName(await pair(id, code, role)) }));
    await known.refresh();
  }

  async function unpair(screen_id: string) {
    const path = { id, screen_id };
    await unwrap(api.DELETE('/api/v1/tournaments/{id}/screens/{screen_id}/', { params: { path } }));
    await known.refresh();
  }

  function detail({ label, seen_at }: Schema<'PairedScreen'>): string {
    const silent = now() - Date.parse(seen_at) > SILENT_MS;
    return [label, silent && t.phone.lastSeen({ when: relativeTime(seen_at, now()) })]
      .filter(Boolean)
      .join(' · ');
  }
</script>

{#snippet footer()}
  <p class="muted" role="status">
    {t.phone.tabletsPaired({ count: tablets, tables })}
    {#if tablets < tables}{t.phone.withoutTablet}{/if}
  </p>
  <Button kind={tablets < tables ? 'secondary' : 'primary'} icon="play" onclick={() => (starting = true)}>
    {tournaments.start.night}
  </Button>
{/snippet}

<Page title={t.phone.title} back="/tournaments/{id}" footer={isLesson && tables ? footer : undefined}>
  <WhenLoaded resource={known}>
    {#snippet children([tournament, screens])}
      <p>{t.phone.how({ address: site.link(SCREEN_PATH) })}</p>
      {#if takesTablets(tournament)}
        <Chips
          label={t.phone.role}
          help={role === 'tv' ? t.phone.tvHelp : t.phone.tabletHelp}
          choices={[
            { value: 'tv', label: t.phone.tv, icon: 'tv' },
            { value: 'tablet', label: t.phone.tablet({ number: nextTable(screens) }), icon: 'phone' },
          ]}
          bind:value={() => role, (chosen) => (chosenRole = chosen)}
        />
      {/if}
      <CodeForm action={t.phone.pair} onsend={add} />
      {#if screens.length}
        <Section title={t.phone.list} count={screens.length}>
          <div class="card">
            {#each screens as screen (screen.id)}
              <Row
                icon={screen.role === 'tv' ? 'tv' : 'phone'}
                title={screenName(screen)}
                detail={detail(screen)}
              >
                <Button
                  kind="quiet"
                  icon="close"
                  label={t.phone.unpair({ screen: screenName(screen) })}
                  onclick={() => (leaving = screen)}
                />
              </Row>
            {/each}
          </div>
        </Section>
      {/if}
    {/snippet}
  </WhenLoaded>
</Page>

{#if starting && night}
  <StartSheet
    tournament={night}
    refresh={async () => navigate(`/tournaments/${id}`, { replace: true })}
    onclose={() => (starting = false)}
  />
{:else if leaving}
  {const screen = $derived(leaving)}
  <Confirm
    danger
    title={t.phone.unpair({ screen: screenName(screen) })}
    text={screen.role === 'tv' ? t.unpairThisText : t.phone.unpairTabletText}
    action={t.unpair}
    onconfirm={() => unpair(screen.id)}
    onclose={() => (leaving = null)}
  />
{/if}
