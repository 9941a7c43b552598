<!-- /clubs/{id}/tournaments/new. `?format=night` proposes a night. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { clubResource } from '../../api/clubs.svelte';
  import { gameSpecs } from '../../api/games.svelte';
  import { Saved } from '../../api/saved.svelte';
  import { session } from '../../api/session.svelte';
  import WhenLoaded from '../../api/WhenLoaded.svelte';
  import { paceName } from '../../games/pace';
  import { t as pace } from '../../games/pace.messages.yaml';
  import { duration } from '../../i18n/format';
  import GameChoice from '../../new-game/GameChoice.svelte';
  import { t as newGame } from '../../new-game/messages.yaml';
  import OptionControl from '../../new-game/OptionControl.svelte';
  import { profiles } from '../../profiles/store.svelte';
  import { navigate, route } from '../../router/router.svelte';
  import Button from '../../ui/Button.svelte';
  import Chips from '../../ui/Chips.svelte';
  import Fold from '../../ui/Fold.svelte';
  import Note from '../../ui/Note.svelte';
  import Page from '../../ui/Page.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { toastError } from '../../ui/toast.svelte';
  import Plan from '../parts/Plan.svelte';
  import { enter, fetchMemberIds } from '../requests';
  import { LENGTHS, PACES, TournamentDraft } from './draft.svelte';
  import { t } from './messages.yaml';
  import NightFields from './NightFields.svelte';

  let { id }: { id: string } = $props();

  const draft = new TournamentDraft();
  const { table } = draft;
  if (route.query('format') === 'night') draft.format = 'night';

  const members = clubResource(
    () => id,
    () => fetchMemberIds(id),
  );
  const loaded = new Saved(() => Promise.all([gameSpecs.refresh(), profiles.refresh()]));
  onMount(() => void loaded.refresh());

  const myProfiles = $derived((members.value ?? []).filter((member) => profiles.has(member)));
  const players = $derived((members.value?.length ?? 0) - Number(!draft.entersMe));

  $effect.pre(() => {
    table.wantedSeats = draft.format === 'season' ? 2 : draft.night.table_size;
    if (gameSpecs.all.length && draft.format === 'night') draft.night.table_size = table.seats;
  });

  async function create() {
    const tournament = await draft.create(id);
    const me = draft.entersMe && session.me ? [session.me.id] : [];
    const entering = [...me, ...(draft.entersProfiles ? myProfiles : [])];
    // It exists by now, and they can still join on its page.
    if (entering.length) await enter(tournament.id, entering).catch(toastError);
    navigate(`/tournaments/${tournament.id}`, { replace: true });
  }
</script>

{#snippet footer()}
  <Button kind="primary" onclick={create}>{t.create[draft.format]}</Button>
{/snippet}

{#snippet form()}
  <Chips
    label={t.format}
    hideLabel
    help={t.formatHelp[draft.format]}
    choices={[
      { value: 'season', label: t.formats.season, icon: 'calendar' },
      { value: 'night', label: t.formats.night, icon: 'moon' },
    ]}
    bind:value={draft.format}
  />
  <GameChoice game={table.spec.id} onchange={(game) => (table.game = game)} />
  <div class="stack">
    <Plan settings={draft.settings} {players} />
    {#each table.dropped as { label, limit } (label)}
      <Note tone="warn">{newGame.dropped({ option: label, count: limit })}</Note>
    {/each}
    <div class="card stack">
      <Switch label={t.entersMe} bind:checked={draft.entersMe} />
      {#if myProfiles.length}
        <Switch label={t.entersProfiles({ count: myProfiles.length })} bind:checked={draft.entersProfiles} />
      {/if}
    </div>
    <Fold title={newGame.variants} detail={draft.variants.join(' · ') || newGame.chosen({ count: 0 })}>
      {#each table.options as option (option.id)}<OptionControl {option} draft={table} />{/each}
    </Fold>
    <Fold title={t.settings[draft.format]} detail={paceName(draft.paces[draft.format])}>
      {#if draft.format === 'season'}
        <Chips
          label={t.days}
          choices={LENGTHS.map((value) => ({ value, label: t.weeks({ count: value / 7 }) }))}
          bind:value={draft.season.days}
        />
        <Switch label={t.repeat} help={t.repeatHelp} bind:checked={draft.season.repeat} />
      {:else}
        <NightFields bind:rules={draft.night} seats={table.spec} />
      {/if}
      <Chips
        label={t.pace}
        help={draft.paces[draft.format] ? t.paceHelp : undefined}
        choices={PACES[draft.format].map((value) => ({
          value,
          label: value ? duration(value) : pace.noClock,
        }))}
        bind:value={draft.paces[draft.format]}
      />
    </Fold>
  </div>
{/snippet}

<Page title={t.title} back="/clubs/{id}" footer={members.value && loaded.value ? footer : undefined}>
  <WhenLoaded resource={members}>
    <WhenLoaded resource={loaded}>{@render form()}</WhenLoaded>
  </WhenLoaded>
</Page>
