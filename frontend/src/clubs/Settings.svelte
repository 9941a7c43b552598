<script lang="ts">
  import { api, at, unwrap, type Schema } from '../api/client';
  import { clubs, type Club } from '../api/clubs.svelte';
  import Form from '../api/Form.svelte';
  import type { Saved } from '../api/saved.svelte';
  import { session } from '../api/session.svelte';
  import TimeZone from '../people/me/TimeZone.svelte';
  import { navigate } from '../router/router.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Field from '../ui/Field.svelte';
  import Note from '../ui/Note.svelte';
  import Row from '../ui/Row.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import Switch from '../ui/Switch.svelte';
  import { toast } from '../ui/toast.svelte';
  import ClubPage from './ClubPage.svelte';
  import { t } from './messages.yaml';
  import { removeMember, replaceLink } from './requests';

  let { id }: { id: string } = $props();
  let name = $state('');
  let renaming = $state(false);
  let replacing = $state(false);
  let leaving = $state(false);

  const send = (body: Schema<'PatchedClubChanges'>) =>
    unwrap(api.PATCH('/api/v1/clubs/{id}/', { ...at(id), body }));

  function change(saved: Saved<Club>, body: Schema<'PatchedClubChanges'>) {
    return saved.change(
      (before) => ({ ...before, ...body }),
      () => send(body),
    );
  }

  async function leave() {
    await removeMember(id, session.me?.id ?? '');
    clubs.refresh().catch(() => undefined);
    navigate('/', { replace: true });
  }
</script>

<ClubPage {id} title={t.settings.title}>
  {#snippet children(club, saved)}
    {const organises = $derived(club.role === 'organiser')}
    {#if club.is_public}<Note icon="globe">{t.settings.isPublic}</Note>{/if}
    {#if organises}
      <div class="card stack">
        <TimeZone
          zone={club.time_zone}
          help={t.settings.timeZoneHelp}
          onchoose={(time_zone) => change(saved, { time_zone })}
        />
        {#if !club.is_public}
          <Switch
            label={t.settings.approve}
            help={t.settings.approveHelp}
            bind:checked={() => club.approves_newcomers, (on) => change(saved, { approves_newcomers: on })}
          />
        {/if}
      </div>
    {/if}
    <div class="card">
      {#if organises}
        <Row
          icon="edit"
          title={t.clubName}
          detail={club.name}
          onclick={() => ([name, renaming] = [club.name, true])}
        />
        <Row icon="refresh" title={t.settings.replace} onclick={() => (replacing = true)} />
      {/if}
      <Row icon="people" title={t.roster.title} href="/clubs/{id}/members" />
      <Row icon="bell" title={t.settings.notices} href="/me/notices" />
    </div>
    <div class="card">
      <Row danger icon="leave" title={t.settings.leave} onclick={() => (leaving = true)} />
    </div>

    <Sheet bind:open={renaming} title={t.clubName}>
      <Form
        action={t.settings.rename}
        onsubmit={() => saved.run(() => send({ name })).then(() => (renaming = false))}
      >
        {#snippet children(errors)}
          <Field
            name="name"
            label={t.clubName}
            error={errors.name}
            required
            maxlength={40}
            bind:value={name}
          />
        {/snippet}
      </Form>
    </Sheet>
    <Confirm
      bind:open={replacing}
      title={t.settings.replace}
      text={t.settings.replaceText}
      action={t.settings.replace}
      onconfirm={() => saved.run(() => replaceLink(id)).then(() => toast(t.settings.replaced))}
    />
    <Confirm
      bind:open={leaving}
      danger
      title={t.settings.leave}
      text={t.settings.leaveText}
      action={t.settings.leave}
      keep={t.settings.stay}
      onconfirm={leave}
    >
      {#if organises}<Note tone="warn">{t.settings.leaveOrganiser}</Note>{/if}
    </Confirm>
  {/snippet}
</ClubPage>
