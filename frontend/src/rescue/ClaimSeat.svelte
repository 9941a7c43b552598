<!-- /join/{code}/claim: a guest whose browser forgot them picks their seat. -->
<script lang="ts">
  import { api, unwrap, type Schema } from '../api/client';
  import { isNotFound } from '../api/errors';
  import { session } from '../api/session.svelte';
  import { navigate, route } from '../router/router.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import Failure from '../ui/Failure.svelte';
  import Loading from '../ui/Loading.svelte';
  import Page from '../ui/Page.svelte';
  import LanguageButton from '../welcome/LanguageButton.svelte';
  import NameForm from '../welcome/NameForm.svelte';
  import { t } from './messages.yaml';

  type Seat = Schema<'ClaimableSeat'>;

  let { code }: { code: string } = $props();
  let loading = $state.raw(load());
  let chosen = $state.raw<Seat>();

  async function load() {
    const found = await unwrap(api.GET('/api/v1/invites/{code}/seats/', { params: { path: { code } } }));
    if (found.claim_id) navigate(`/claims/${found.claim_id}`, { replace: true });
    return found.seats;
  }

  function shown({ name }: Seat): string {
    return [...name].length > 1 ? name : t.initial({ initial: name });
  }

  async function ask({ seat }: Seat) {
    const params = { path: { code } };
    const { id } = await unwrap(api.POST('/api/v1/invites/{code}/claims/', { params, body: { seat } }));
    navigate(`/claims/${id}`, { replace: true });
  }

  /** A new guest gets the face that the table knows them by. */
  async function askAsNewGuest(seat: Seat) {
    const body = { avatar: seat.avatar } as Schema<'PatchedProfile'>;
    await unwrap(api.PATCH('/api/v1/me/', { body })).catch(() => undefined);
    await ask(seat);
    setTimeout(() => session.refresh().catch(() => undefined));
  }
</script>

<Page title={t.title} back="/join/{code}">
  {#snippet actions()}{#if !session.me}<LanguageButton />{/if}{/snippet}
  {#await loading}
    <Loading />
  {:then seats}
    {#if chosen}
      {const seat = $derived(chosen)}
      <div class="stack invitation-page">
        <div class="stack invitation-head">
          <Avatar avatar={seat.avatar} size={88} />
          <h2><bdi>{shown(seat)}</bdi></h2>
        </div>
        {#if session.me}
          <Button kind="primary" onclick={() => ask(seat)}>{t.askAs({ name: session.me.name })}</Button>
        {:else}
          <NameForm action={t.ask} inviteCode={code} toClaim ondone={() => askAsNewGuest(seat)} />
        {/if}
        <Button kind="quiet" onclick={() => (chosen = undefined)}>{t.notThatOne}</Button>
      </div>
    {:else if seats.length}
      <div class="stack invitation-page">
        <div class="stack invitation-head">
          <h2>{t.whichSeat}</h2>
          <p class="muted">{t.whichSeatText}</p>
        </div>
        <div class="seats">
          {#each seats as seat (seat.seat)}
            <button class="card" onclick={() => (chosen = seat)}>
              <Avatar avatar={seat.avatar} size={64} />
              <b><bdi>{shown(seat)}</bdi></b>
            </button>
          {/each}
        </div>
      </div>
    {:else}
      <Empty title={t.noSeats} text={t.noSeatsText}>
        <Button kind="primary" href="/login?next={encodeURIComponent(route.path.replace(/\/claim$/, ''))}">
          {t.logIn}
        </Button>
      </Empty>
    {/if}
  {:catch error}
    {#if isNotFound(error)}
      <Empty title={t.over} text={t.overText} avatar="turtle">
        <Button kind="primary" href="/">{t.home}</Button>
      </Empty>
    {:else}
      <Failure {error} retry={() => (loading = load())} />
    {/if}
  {/await}
</Page>

<style>
  .seats {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-3);
  }
  button {
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    width: 8rem;
    padding: var(--space-4) var(--space-2);
    overflow-wrap: anywhere;
  }
</style>
