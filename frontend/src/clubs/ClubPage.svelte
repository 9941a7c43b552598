<!-- The frame of a club's screens. It keeps the club up to date, and closes as soon as I am no longer in it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { api, at, unwrap } from '../api/client';
  import { clubResource, clubs, type Club } from '../api/clubs.svelte';
  import { isNotFound } from '../api/errors';
  import type { Saved } from '../api/saved.svelte';
  import Handovers from '../rescue/Handovers.svelte';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import Failure from '../ui/Failure.svelte';
  import Loading from '../ui/Loading.svelte';
  import { t as ui } from '../ui/messages.yaml';
  import Page from '../ui/Page.svelte';
  import { t } from './messages.yaml';

  interface Props {
    id: string;
    /** In place of the club's name, on a screen that leads back to the club. */
    title?: string;
    actions?: Snippet;
    footer?: Snippet;
    children: Snippet<[Club, Saved<Club>]>;
  }

  let { id, title, actions, footer, children }: Props = $props();

  const saved = clubResource(
    () => id,
    () => unwrap(api.GET('/api/v1/clubs/{id}/', at(id))),
  );
  const gone = $derived(isNotFound(saved.error));
  const club = $derived(gone ? undefined : (saved.value ?? clubs.get(id)));
</script>

<Page
  title={title ?? club?.name ?? t.club}
  back={title && club ? `/clubs/${id}` : '/'}
  actions={club && actions}
  footer={club && footer}
>
  {#if club}
    {@render children(club, saved)}
  {:else if gone}
    <Handovers only={id}>
      <Empty title={t.gone} text={t.goneText} avatar="turtle">
        <Button kind="primary" href="/" data-replace>{ui.myGames}</Button>
      </Empty>
    </Handovers>
  {:else if saved.error}
    <Failure error={saved.error} retry={saved.refresh} />
  {:else}
    <Loading />
  {/if}
</Page>
