<script lang="ts">
  import { onMount } from 'svelte';
  import type { Schema } from '../../api/client';
  import { ApiError } from '../../api/errors';
  import { loadGame } from '../../games/registry';
  import { settingOf } from '../../games/setting';
  import Button from '../../ui/Button.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Fold from '../../ui/Fold.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Note from '../../ui/Note.svelte';
  import Page from '../../ui/Page.svelte';
  import Section from '../../ui/Section.svelte';
  import { UserFacingError } from '../../ui/toast.svelte';
  import { sourceOf } from '../source';
  import Chart from './Chart.svelte';
  import { t } from './messages.yaml';
  import Mistakes from './Mistakes.svelte';
  import PlayerSummary from './PlayerSummary.svelte';
  import { otherMistakes, type GameReview } from './review';
  import TurningPoint from './TurningPoint.svelte';
  import Verdict from './Verdict.svelte';

  let { id, code }: { id?: string; code?: string } = $props();

  const FIRST_WAIT_MS = 400;
  const LONGEST_WAIT_MS = 5000;
  const source = $derived(sourceOf(id, code));
  let loading = $state.raw(load());
  let left = false;

  onMount(() => () => (left = true));

  async function awaitAnalysis(): Promise<Schema<'Analysis'>> {
    let status = await source.askForReview();
    for (let wait = FIRST_WAIT_MS; status.status === 'pending' && !left; wait *= 1.3) {
      await new Promise((wake) => setTimeout(wake, Math.min(wait, LONGEST_WAIT_MS)));
      try {
        status = await source.review();
      } catch (error) {
        if (!(error instanceof ApiError && error.retryable)) throw error;
      }
    }
    if (!status.analysis) throw new UserFacingError(t.failed);
    return status.analysis;
  }

  async function load(): Promise<GameReview> {
    const [analysis, { table, frames }] = await Promise.all([awaitAnalysis(), source.replay()]);
    const game = await loadGame(table.game);
    return { analysis, frames, game, setting: settingOf(table), table, path: source.path, code };
  }
</script>

<Page title={t.title} back={source.path} wide>
  {#await loading}
    <Empty title={t.thinking} text={t.takesAMoment}><Loading /></Empty>
  {:then review}
    {const { you } = $derived(review.setting)}
    {const mistakes = $derived(you === null ? [] : otherMistakes(review, you))}
    <div class="columns">
      <div class="column">
        <Verdict {review} />
        <Section title={t.whoWasWinning}><Chart {review} /></Section>
        {#if review.analysis.turning_points.length}
          <Section title={t.turningPoints}>
            <ol class="plain-list stack">
              {#each review.analysis.turning_points as turn, index (turn.point)}
                <TurningPoint {review} {turn} number={index + 1} />
              {/each}
            </ol>
          </Section>
        {/if}
        {#if review.table.seed_secret_until && !review.table.seed}<Note>{t.reasonsLater}</Note>{/if}
        {#if mistakes.length}
          <Section title={t.yourMistakes}><Mistakes {review} {mistakes} cards /></Section>
        {/if}
      </div>
      <div class="column">
        <Section title={t.players}>
          {#each review.setting.players as player (player.seat)}<PlayerSummary {review} {player} />{/each}
        </Section>
        <Fold title={t.how}>
          {#each t.method as paragraph (paragraph)}<p>{paragraph}</p>{/each}
        </Fold>
        <Button icon="shield" href="{source.path}/fair">{t.fair}</Button>
      </div>
    </div>
  {:catch error}
    <Failure {error} retry={() => (loading = load())} />
  {/await}
</Page>

<style>
  .columns,
  .column {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--space-5);
  }
  @media (min-width: 50rem) {
    .columns {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    }
  }
</style>
