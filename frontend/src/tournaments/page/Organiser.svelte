<!-- An organiser's controls, for a tournament that is open or running. -->
<script lang="ts">
  import { api, at, unwrap } from '../../api/client';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Note from '../../ui/Note.svelte';
  import Row from '../../ui/Row.svelte';
  import Section from '../../ui/Section.svelte';
  import { t } from '../messages.yaml';
  import { hasReachedFinal, isInLastRound, type Tournament } from '../tournament';
  import ChangeSheet from './ChangeSheet.svelte';

  let { tournament, refresh }: { tournament: Tournament; refresh: () => Promise<void> } = $props();
  const { id, format, status, frozen, round, repeat } = $derived(tournament);
  const isLastRound = $derived(isInLastRound(tournament));

  /** A question closes when its round ends, so that a late answer can't end the next one. */
  let sheet = $derived.by<'change' | 'playOut' | 'finish' | 'cancel' | null>(() => {
    void round;
    return null;
  });
  const close = () => (sheet = null);

  async function order(action: 'freeze' | 'resume' | 'finish' | 'cancel') {
    await unwrap(api.POST(`/api/v1/tournaments/{id}/${action}/`, at(id)));
    await refresh();
  }

  async function playOut() {
    await unwrap(api.POST('/api/v1/tournaments/{id}/play-out/', { ...at(id), body: { round } }));
    await refresh();
  }

  async function toggleRepeat() {
    await unwrap(api.PATCH('/api/v1/tournaments/{id}/', { ...at(id), body: { repeat: !repeat } }));
    await refresh();
  }
</script>

<Section title={t.organise}>
  {#if status === 'playing'}
    <Button
      kind={frozen ? 'primary' : 'secondary'}
      icon={frozen ? 'play' : 'pause'}
      onclick={() => order(frozen ? 'resume' : 'freeze')}
    >
      {frozen ? t.resume : t.freeze}
    </Button>
  {/if}
  <div class="card">
    <Row icon="tv" title={t.screens} href="/tournaments/{id}/screens" />
    {#if format === 'season'}
      {const words = $derived(repeat ? t.stopRepeating : t.startRepeating)}
      <Row icon="refresh" title={words.title} detail={words.detail} onclick={toggleRepeat} />
    {:else if !hasReachedFinal(tournament)}
      <Row icon="settings" title={t.change.title} onclick={() => (sheet = 'change')} />
    {/if}
    {#if status === 'open'}
      <Row danger icon="trash" title={t.cancel.offer} onclick={() => (sheet = 'cancel')} />
    {:else}
      {#if !isLastRound}<Row icon="bot" title={t.playOut.offer} onclick={() => (sheet = 'playOut')} />{/if}
      <Row danger icon="flag" title={t.finish.offer[format]} onclick={() => (sheet = 'finish')} />
    {/if}
  </div>
</Section>

{#snippet warning()}<Note tone="warn" icon="bot">{t.standInScoresNothing}</Note>{/snippet}

{#if sheet === 'change'}
  <ChangeSheet {tournament} {refresh} onclose={close} />
{:else if sheet === 'playOut'}
  <Confirm
    title={t.playOut.title({ round })}
    text={t.playOut.text}
    action={t.playOut.action}
    keep={t.notYet}
    onconfirm={playOut}
    onclose={close}
    children={warning}
  />
{:else if sheet === 'finish'}
  <Confirm
    danger
    title={t.finish.title[format]}
    text={repeat ? `${t.finish.text} ${t.plan.repeats}` : t.finish.text}
    action={t.finish.action}
    keep={t.notYet}
    onconfirm={() => order('finish')}
    onclose={close}
    children={warning}
  />
{:else if sheet === 'cancel'}
  <Confirm
    danger
    title={t.cancel.title}
    text={repeat ? t.cancel.textOfSeries : t.cancel.text}
    action={t.cancel.offer}
    keep={t.cancel.keep}
    onconfirm={() => order('cancel')}
    onclose={close}
  />
{/if}
