<!-- It asks nothing if the site itself sent a browser that is nobody here. Anyone can make a link, so one asks. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { api, unwrap, type Schema } from '../api/client';
  import { ApiError } from '../api/errors';
  import Form from '../api/Form.svelte';
  import { session } from '../api/session.svelte';
  import AskAboutGuest from '../people/login/AskAboutGuest.svelte';
  import AuthPage from '../people/login/AuthPage.svelte';
  import { GuestQuestion } from '../people/login/guest-question.svelte';
  import { fetchKeptGuests } from '../people/login/kept-guests';
  import { t as login } from '../people/login/messages.yaml';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import Failure from '../ui/Failure.svelte';
  import Loading from '../ui/Loading.svelte';
  import Note from '../ui/Note.svelte';
  import Page from '../ui/Page.svelte';
  import { unpack } from './belongings';
  import { t } from './messages.yaml';

  let { code, stored, next }: { code: string; stored: string; next: string } = $props();
  const question = new GuestQuestion();
  let player = $state.raw<Schema<'Person'>>();
  let sentBySite = $state(false);
  let failure = $state.raw<unknown>();

  /** A whole load, so that the app reads what has been stored. */
  const carryOn = () => location.replace(next);

  async function redeem(answer = { merge_guest: false }) {
    await unwrap(api.POST('/api/v1/transfer-codes/redeem/', { body: { code, ...answer } }));
    await Promise.allSettled([session.refresh(), fetchKeptGuests()]);
    unpack(stored);
    carryOn();
  }

  async function arrive() {
    failure = undefined;
    try {
      const [arrival] = await Promise.all([
        unwrap(api.POST('/api/v1/transfer-codes/preview/', { body: { code } })),
        session.refresh(),
      ]);
      sentBySite = document.referrer === `${arrival.from_url}/`;
      if (arrival.is_here || (sentBySite && !(session.me && arrival.player))) await redeem();
      else if (arrival.player) player = arrival.player;
      else carryOn();
    } catch (error) {
      failure = error;
    }
  }

  onMount(arrive);
</script>

{#if player}
  {const { name, avatar } = $derived(player)}
  <AuthPage title={t.arrival} {avatar} says={sentBySite ? t.playedAs({ name }) : t.linkLogsIn({ name })}>
    <Form action={t.continueAs({ name })} onsubmit={() => redeem(question.body())}>
      {#if !sentBySite}<Note tone="warn">{t.notYourLink}</Note>{/if}
      {#if session.me?.username}
        <Note tone="warn">{login.leavesAccount({ name: session.me.username })}</Note>
      {/if}
      <AskAboutGuest {question} ifYes={login.guestJoinsByCode({ name: session.me?.name ?? '' })} />
    </Form>
    <Button onclick={carryOn}>{session.me ? t.stayAs({ name: session.me.name }) : t.notMe}</Button>
  </AuthPage>
{:else}
  <Page title="Tablée">
    {#if failure instanceof ApiError && !failure.retryable}
      <Empty title={login.deadLink} text={failure.message} avatar="crab">
        <Button kind="primary" onclick={carryOn}>{login.carryOn}</Button>
      </Empty>
    {:else if failure}
      <Failure error={failure} retry={arrive} />
    {:else}
      <Loading />
    {/if}
  </Page>
{/if}
