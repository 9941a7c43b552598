<!-- /clubs/{id}/rescue/{player}: an organiser makes a rescue link for a guest. -->
<script lang="ts">
  import { api, at, unwrap, unwrapAll, type Schema } from '../api/client';
  import { site } from '../api/site.svelte';
  import { dateTime } from '../i18n/format';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import Failure from '../ui/Failure.svelte';
  import Loading from '../ui/Loading.svelte';
  import Page from '../ui/Page.svelte';
  import ShareLink from '../ui/ShareLink.svelte';
  import { t } from './messages.yaml';

  let { id, player }: { id: string; player: string } = $props();
  let loading = $state.raw(load());
  let link = $state.raw<Schema<'NewRescueCode'>>();

  async function load() {
    const members = await unwrapAll(api.GET('/api/v1/clubs/{id}/members/', at(id)));
    return members.find((member) => member.player.id === player)?.player;
  }

  async function makeLink() {
    const params = { path: { id, player_id: player } };
    link = await unwrap(api.POST('/api/v1/clubs/{id}/members/{player_id}/rescue/', { params }));
  }
</script>

<Page title={t.rescueLink} back="/clubs/{id}">
  {#await loading}
    <Loading />
  {:then member}
    {#if !member}
      <Empty title={t.notAMember} text={t.notAMemberText}>
        <Button kind="primary" href="/clubs/{id}">{t.toClub}</Button>
      </Empty>
    {:else if link}
      <p>{t.rescueText({ name: member.name })}</p>
      <div class="card">
        <ShareLink url={site.link(`/rescue#${link.code}`)} qrLabel={t.qr} message={t.rescueMessage}>
          <p class="muted until">{t.goodUntil({ when: dateTime(link.expires_at) })}</p>
        </ShareLink>
      </div>
    {:else}
      <Empty
        title={t.rescueFor({ name: member.name })}
        text={t.rescueText({ name: member.name })}
        avatar={member.avatar}
      >
        <Button kind="primary" icon="key" onclick={makeLink}>{t.makeLink}</Button>
      </Empty>
      <p class="muted until">{t.rescueLimits}</p>
    {/if}
  {:catch error}
    <Failure {error} retry={() => (loading = load())} />
  {/await}
</Page>

<style>
  .card {
    padding: var(--space-4);
  }
  .until {
    text-align: center;
  }
</style>
