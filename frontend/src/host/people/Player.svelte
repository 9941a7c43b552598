<!-- /host/people/{id}: who a player is, and what the host can do about them. -->
<script lang="ts">
  import { api, at, type Schema } from '../../api/client';
  import Form from '../../api/Form.svelte';
  import { Resource } from '../../api/resource';
  import { site } from '../../api/site.svelte';
  import { dateTime, list } from '../../i18n/format';
  import { navigate } from '../../router/router.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Field from '../../ui/Field.svelte';
  import Note from '../../ui/Note.svelte';
  import Row from '../../ui/Row.svelte';
  import ShareLink from '../../ui/ShareLink.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { toast } from '../../ui/toast.svelte';
  import HostPage from '../HostPage.svelte';
  import { asHost } from '../proof.svelte';
  import { t } from './messages.yaml';
  import { kindOf, type Player } from './players';
  import SuspendSheet from './SuspendSheet.svelte';

  let { id }: { id: string } = $props();
  const resource = new Resource(() => asHost(() => api.GET('/api/v1/host/players/{id}/', at(id))));
  let sheet = $state<'rescue' | 'rename' | 'suspend' | 'erase'>();
  let link = $state.raw<Schema<'NewRescueCode'>>();
  let newName = $state('');
  const onclose = () => (sheet = undefined);
  const day = (when: string) => dateTime(when, { dateStyle: 'medium' });

  function facts(player: Player) {
    const all: [string, string | number | null][] = [
      [t.facts.arrived, day(player.created_at)],
      [t.facts.seen, player.last_seen_at && day(player.last_seen_at)],
      [t.facts.clubs, list(player.clubs)],
      [t.facts.playedWith, list(player.played_with)],
      [t.facts.runningGames, player.running_games],
      [t.facts.profiles, player.profiles],
    ];
    return all.filter(([, value]) => value);
  }

  /** A second link would end the first, which may have been sent already. */
  async function rescue() {
    link ??= await asHost(() => api.POST('/api/v1/host/players/{id}/rescue/', at(id)));
    sheet = 'rescue';
  }

  async function rename() {
    const body = { name: newName };
    await resource.run(() => asHost(() => api.PUT('/api/v1/host/players/{id}/', { ...at(id), body })));
    onclose();
  }

  async function lift(name: string) {
    await resource.run(() => asHost(() => api.DELETE('/api/v1/host/players/{id}/suspension/', at(id))));
    link = undefined;
    toast(t.lifted({ name }));
  }

  async function erase(name: string) {
    await asHost(() => api.DELETE('/api/v1/host/players/{id}/', at(id)));
    toast(t.erased({ name }));
    navigate('/host/people', { replace: true });
  }
</script>

<HostPage title={t.player} back="/host/people" {resource}>
  {#snippet children(player)}
    {const { name } = $derived(player)}
    <div class="card stack">
      <div class="who">
        <Avatar avatar={player.avatar} size={56} />
        <div>
          <h2><bdi>{name}</bdi></h2>
          <p class="muted">{kindOf(player)}</p>
        </div>
      </div>
      <dl>
        {#each facts(player) as [label, value] (label)}
          <dt class="muted">{label}</dt>
          <dd>{value}</dd>
        {/each}
      </dl>
    </div>
    {#if player.suspended_at}
      <Note tone="warn" icon="block">{t.suspendedSince({ when: day(player.suspended_at) })}</Note>
      <Button kind="primary" onclick={() => lift(name)}>{t.lift}</Button>
    {/if}
    <div class="card">
      {#if !player.is_administrator && !player.suspended_at}
        <Row
          icon="key"
          title={t.rescue}
          detail={player.keeper === null ? t.rescueDetail : t.rescueProfileDetail}
          onclick={rescue}
        />
      {/if}
      <Row icon="edit" title={t.rename} onclick={() => ([newName, sheet] = [name, 'rename'])} />
      {#if !player.is_administrator}
        {#if !player.suspended_at && player.keeper === null}
          <Row
            icon="block"
            title={t.suspend}
            detail={t.suspendDetail}
            danger
            onclick={() => (sheet = 'suspend')}
          />
        {/if}
        <Row icon="trash" title={t.erase} detail={t.eraseDetail} danger onclick={() => (sheet = 'erase')} />
      {/if}
    </div>
    {#if player.is_administrator}<Note icon="shield">{t.isAdministrator}</Note>{/if}

    {#if sheet === 'rescue' && link}
      <Sheet title={t.rescueTitle({ name })} {onclose}>
        <p>{t.rescueText({ name })} {t.rescueUntil({ when: dateTime(link.expires_at) })}</p>
        <ShareLink url={site.link(`/rescue#${link.code}`)} qrLabel={t.qr} message={t.rescueMessage} />
      </Sheet>
    {:else if sheet === 'rename'}
      <Sheet title={t.rename} {onclose}>
        <Form action={t.rename} onsubmit={rename}>
          {#snippet children(errors)}
            <Field label={t.name} name="name" required error={errors.name} bind:value={newName} />
          {/snippet}
        </Form>
      </Sheet>
    {:else if sheet === 'suspend'}
      <SuspendSheet {player} ondone={resource.refresh} {onclose} />
    {:else if sheet === 'erase'}
      <Confirm
        title={t.eraseTitle({ name })}
        text={t.eraseText}
        action={t.erase}
        danger
        onconfirm={() => erase(name)}
        {onclose}
      >
        {#if player.profiles}<Note tone="warn">{t.eraseProfiles({ count: player.profiles })}</Note>{/if}
      </Confirm>
    {/if}
  {/snippet}
</HostPage>

<style>
  .who {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    overflow-wrap: anywhere;
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(50%, 1fr);
    align-items: baseline;
    gap: var(--space-1) var(--space-4);
    margin: 0;
  }
  dd {
    margin: 0;
    overflow-wrap: anywhere;
  }
</style>
