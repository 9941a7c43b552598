<!-- /tournaments/{id}, in every status. -->
<script lang="ts">
  import { clubResource, clubs } from '../../api/clubs.svelte';
  import { isNotFound } from '../../api/errors';
  import WhenLoaded from '../../api/WhenLoaded.svelte';
  import Button from '../../ui/Button.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Page from '../../ui/Page.svelte';
  import { t } from '../messages.yaml';
  import { fetchOverview } from '../requests';
  import { nameOf } from '../tournament';
  import Loaded from './Loaded.svelte';

  let { id }: { id: string } = $props();

  // Its club is not known before the first answer, so it listens to all of them.
  const overview = clubResource(
    () => null,
    () => fetchOverview(id),
  );
  const tournament = $derived(overview.value?.tournament);
  const gone = $derived(isNotFound(overview.error));
</script>

{#if overview.value && !gone && tournament?.status !== 'cancelled'}
  <Loaded
    {...overview.value}
    club={clubs.get(overview.value.tournament.club_id)}
    refresh={overview.refresh}
  />
{:else}
  <Page title={tournament ? nameOf(tournament) : t.tournament} back="/">
    {#if gone}
      <Empty title={t.notHere} text={t.notHereText} avatar="turtle" />
    {:else}
      <WhenLoaded resource={overview}>
        <Empty title={t.cancelled} text={t.cancelledText} avatar="turtle">
          <Button kind="primary" href="/clubs/{tournament?.club_id}">{t.toClub}</Button>
        </Empty>
      </WhenLoaded>
    {/if}
  </Page>
{/if}
