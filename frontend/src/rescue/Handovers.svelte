<!-- The seats and places that have left this player for another device, each with its way back. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { api, at, unwrap, type Schema } from '../api/client';
  import { now } from '../api/time.svelte';
  import { gameName } from '../games/registry';
  import { relativeTime } from '../i18n/format';
  import { navigate, route } from '../router/router.svelte';
  import Button from '../ui/Button.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import { Live } from './live.svelte';
  import { t } from './messages.yaml';

  type Handover = Schema<'Handover'>;

  interface Props {
    /** Only those of this table or club. */
    only?: string;
    /** Shown when there is none. */
    children?: Snippet;
  }

  let { only, children }: Props = $props();
  const live = new Live(async () => (await unwrap(api.GET('/api/v1/me/handovers/'))).results);
  const shown = $derived(
    live.value?.filter((one) => !only || [one.table_id, one.club_id].includes(only)) ?? [],
  );
  let accepting = $state.raw<Handover>();

  async function takeBack({ id, table_id, club_id }: Handover) {
    await unwrap(api.POST('/api/v1/me/handovers/{id}/take-back/', at(id)));
    const path = table_id ? `/tables/${table_id}` : `/clubs/${club_id}`;
    if (route.path !== path) navigate(path);
  }

  async function accept({ id }: Handover) {
    await unwrap(api.DELETE('/api/v1/me/handovers/{id}/', at(id)));
    await live.refresh();
  }
</script>

{#each shown as one (one.id)}
  <section class="card stack" role="status">
    <h2>
      {one.game ? t.seatMoved({ game: gameName(one.game) }) : t.placeMoved({ club: one.club ?? '' })}
    </h2>
    {#if one.agreed_by}
      <p>{t.agreedBy({ name: one.agreed_by.name, when: relativeTime(one.moved_at, now()) })}</p>
    {/if}
    <div class="answers">
      <Button kind="primary" onclick={() => takeBack(one)}>{t.takeBack}</Button>
      <Button onclick={() => (accepting = one)}>{t.itWasMe}</Button>
    </div>
  </section>
{:else}
  {@render children?.()}
{/each}
{#if accepting}
  {const one = $derived(accepting)}
  <Confirm
    title={t.itWasMe}
    text={t.itWasMeText}
    action={t.itWasMe}
    onconfirm={() => accept(one)}
    onclose={() => (accepting = undefined)}
  />
{/if}

<style>
  section {
    gap: var(--space-2);
    padding: var(--space-4);
    background: var(--warn-soft);
  }
  h2 {
    font-size: var(--text-l);
  }
  .answers {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    margin-top: var(--space-1);
  }
  .answers > :global(*) {
    flex: 1 1 auto;
  }
</style>
