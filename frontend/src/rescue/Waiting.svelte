<!-- /claims/{id}: my request for a seat. It turns into the table once the seat is mine. -->
<script lang="ts">
  import { api, unwrap } from '../api/client';
  import { isNotFound } from '../api/errors';
  import { session } from '../api/session.svelte';
  import { dateTime } from '../i18n/format';
  import NoticeOffer from '../notices/NoticeOffer.svelte';
  import { navigate } from '../router/router.svelte';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import Failure from '../ui/Failure.svelte';
  import Loading from '../ui/Loading.svelte';
  import Page from '../ui/Page.svelte';
  import CheckNumber from './CheckNumber.svelte';
  import { Live } from './live.svelte';
  import { t } from './messages.yaml';

  let { id }: { id: string } = $props();
  const params = $derived({ path: { id } });
  const live = new Live(() => unwrap(api.GET('/api/v1/claims/{id}/', { params })));
  const claim = $derived(live.value);
  const gone = $derived(isNotFound(live.failure));

  $effect(() => {
    if (claim?.table_id) navigate(`/tables/${claim.table_id}`, { replace: true });
  });

  async function withdraw() {
    await unwrap(api.DELETE('/api/v1/claims/{id}/', { params }));
    navigate('/', { replace: true });
  }
</script>

{#snippet ended(title: string, text: string)}
  <Empty {title} {text} avatar="turtle"><Button kind="primary" href="/">{t.home}</Button></Empty>
{/snippet}

<Page title={t.title} back="/">
  {#if claim?.status === 'declined'}
    {@render ended(t.declined, t.declinedText)}
  {:else if claim?.status === 'taken_back'}
    {@render ended(t.takenBack, t.takenBackText)}
  {:else if gone || claim?.status === 'closed' || (claim?.status === 'moved' && !claim.table_id)}
    {@render ended(t.closed, t.closedText)}
  {:else if claim && !claim.table_id}
    {const when = $derived(
      claim.moves_by && dateTime(claim.moves_by, { weekday: 'long', hour: 'numeric', minute: 'numeric' }),
    )}
    <div role="status">
      <Empty
        title={when ? t.agreed : claim.stopped ? t.stopped : t.asked}
        text={when ? t.agreedText({ when }) : claim.stopped ? t.stoppedText : t.askedText}
        avatar={session.me?.avatar}
      >
        {#if !when}<CheckNumber number={claim.check_number} />{/if}
      </Empty>
    </div>
    {#if when}<NoticeOffer />{/if}
    {#if !claim.by_link}<Button kind="quiet" onclick={withdraw}>{t.withdraw}</Button>{/if}
  {:else if live.failure}
    <Failure error={live.failure} retry={live.refresh} />
  {:else}
    <Loading />
  {/if}
</Page>
