<!-- /clubs/{id}/lesson: a game night for the club's profiles, on tablets. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { clubResource } from '../../api/clubs.svelte';
  import { gameSpecs } from '../../api/games.svelte';
  import { Saved } from '../../api/saved.svelte';
  import WhenLoaded from '../../api/WhenLoaded.svelte';
  import GameChoice from '../../new-game/GameChoice.svelte';
  import OptionControl from '../../new-game/OptionControl.svelte';
  import { navigate } from '../../router/router.svelte';
  import NightFields from '../../tournaments/form/NightFields.svelte';
  import Plan from '../../tournaments/parts/Plan.svelte';
  import { hasRoom } from '../../tournaments/plan';
  import Button from '../../ui/Button.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Fold from '../../ui/Fold.svelte';
  import Note from '../../ui/Note.svelte';
  import Page from '../../ui/Page.svelte';
  import { t as classroom } from '../messages.yaml';
  import { fetchPupils } from '../pupils';
  import Attendance from './Attendance.svelte';
  import { LessonDraft } from './draft.svelte';
  import { t } from './messages.yaml';
  import Stepper from './Stepper.svelte';

  let { id }: { id: string } = $props();

  const pupils = clubResource(
    () => id,
    () => fetchPupils(id),
  );
  const games = new Saved(() => gameSpecs.refresh().then(() => true));
  onMount(() => void games.refresh());

  const lesson = new LessonDraft(() => pupils.value ?? []);
  const { night } = lesson;
  const { table } = night;
  const here = $derived(lesson.present.length);

  $effect.pre(() => {
    if (games.value) lesson.fitTables();
  });

  async function open() {
    navigate(`/tournaments/${await lesson.open(id)}/screens?for=class`, { replace: true });
  }
</script>

{#snippet footer()}
  <Button kind="primary" disabled={here < 2 || !hasRoom(here, night.settings)} onclick={open}>
    {here < 2 ? t.needsTwo : t.toTablets}
  </Button>
{/snippet}

{#snippet form()}
  {#if pupils.value?.length}
    <div class="stack">
      <div class="card">
        <Stepper
          label={t.tablets}
          help={t.tabletsHelp}
          fewer={t.fewer}
          more={t.more}
          most={lesson.mostTablets}
          bind:value={lesson.tablets}
        />
      </div>
      <Plan settings={night.settings} players={here} />
      <Fold title={t.settings} detail={[table.spec.name, ...night.variants].join(' · ')}>
        <GameChoice game={table.spec.id} onchange={(game) => (table.game = game)} />
        {#if table.spec.id === 'magot'}<Note tone="warn">{t.magotIsLong}</Note>{/if}
        <NightFields bind:rules={night.night} />
        {#each table.options as option (option.id)}<OptionControl {option} draft={table} />{/each}
      </Fold>
    </div>
    <Attendance pupils={pupils.value} absent={lesson.absent} />
  {:else}
    <Empty title={t.noPupils} text={t.noPupilsText}>
      <Button kind="primary" href="/clubs/{id}/class" data-replace>{classroom.addClass}</Button>
    </Empty>
  {/if}
{/snippet}

<Page
  title={classroom.lesson}
  back="/clubs/{id}"
  footer={pupils.value?.length && games.value ? footer : undefined}
>
  <WhenLoaded resource={pupils}>
    <WhenLoaded resource={games}>{@render form()}</WhenLoaded>
  </WhenLoaded>
</Page>
