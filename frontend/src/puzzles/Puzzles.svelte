<!-- My mistakes as puzzles, and how my choices have gone over the months. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Schema } from '../api/client';
  import { ApiError } from '../api/errors';
  import { profiles } from '../profiles/store.svelte';
  import Button from '../ui/Button.svelte';
  import Failure from '../ui/Failure.svelte';
  import Fold from '../ui/Fold.svelte';
  import Loading from '../ui/Loading.svelte';
  import Note from '../ui/Note.svelte';
  import Page from '../ui/Page.svelte';
  import Section from '../ui/Section.svelte';
  import { t } from './messages.yaml';
  import Offer from './Offer.svelte';
  import Progress from './Progress.svelte';
  import { getBacklog, getProgress, listPuzzles, reviewMyGames } from './requests';
  import { whose } from './whose';

  const POLL_MS = 1500;
  const profileId = whose().profile_id;
  const profile = $derived(profiles.all.find(({ id }) => id === profileId));
  let shown = $state.raw<{
    backlog: Schema<'Backlog'>;
    puzzles: Schema<'Puzzles'>;
    progress: Schema<'GameProgress'>[];
  }>();
  let failure = $state.raw<unknown>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let left = false;

  onMount(() => {
    if (profileId) profiles.load();
    void open();
    return () => {
      left = true;
      clearTimeout(timer);
    };
  });

  async function open() {
    failure = undefined;
    // Past its rate, no more games are looked at, but those that were still show.
    const backlog = reviewMyGames().catch((error: unknown) => {
      if (error instanceof ApiError && error.status === 429) return getBacklog();
      throw error;
    });
    await backlog.then(show).catch((error: unknown) => (failure = error));
  }

  async function show(backlog: Schema<'Backlog'>) {
    const [puzzles, progress] = await Promise.all([listPuzzles(), getProgress()]);
    shown = { backlog, puzzles, progress };
    if (backlog.pending) pollSoon();
  }

  function pollSoon() {
    clearTimeout(timer);
    if (!left) timer = setTimeout(() => void poll(), POLL_MS);
  }

  async function poll() {
    try {
      const backlog = await getBacklog();
      if (backlog.pending === shown?.backlog.pending) pollSoon();
      else await show(backlog);
    } catch (error) {
      if (error instanceof ApiError && error.retryable) pollSoon();
      else failure = error;
    }
  }
</script>

<Page
  title={profile ? t.titleOf({ name: profile.name }) : t.title}
  back={profileId ? `/me/profiles/${encodeURIComponent(profileId)}/record` : '/me'}
>
  {#if failure}
    <Failure error={failure} retry={open} />
  {:else if !shown}
    <Loading />
  {:else}
    {const { backlog, puzzles, progress } = $derived(shown)}
    <Offer {puzzles} looking={backlog.pending > 0} hasPlayed={progress.length > 0} />
    {#if backlog.pending && puzzles.ready}
      <Note icon="search">{t.stillLooking({ count: backlog.pending })}</Note>
    {/if}
    {#if progress.length}
      <Section title={t.progress.title}>
        {#each progress as one (one.game)}<Progress progress={one} />{/each}
      </Section>
    {/if}
    {#if backlog.not_asked && !backlog.pending}
      <Button icon="search" onclick={() => reviewMyGames().then(show)}>
        {t.lookFurther({ count: backlog.not_asked })}
      </Button>
    {/if}
    <Fold title={t.how}>
      {#each t.method as paragraph (paragraph)}<p>{paragraph}</p>{/each}
    </Fold>
  {/if}
</Page>
