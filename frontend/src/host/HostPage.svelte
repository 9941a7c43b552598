<!--
  The frame of the host's screens. It shows `children` once `resource` is loaded, and otherwise why it is not.

      const mail = new Resource(() => asHost(() => api.GET('/api/v1/host/mail/')));
      <HostPage title={t.mail} resource={mail}>{#snippet children(value)}…{/snippet}</HostPage>
-->
<script lang="ts" generics="Value">
  import { onDestroy, type Snippet } from 'svelte';
  import { ApiError } from '../api/errors';
  import type { Saved } from '../api/saved.svelte';
  import { session } from '../api/session.svelte';
  import { fetchCredentials } from '../people/account/credentials';
  import { needsPassword } from '../people/account/reauthentication.svelte';
  import ReauthenticationSheet from '../people/account/ReauthenticationSheet.svelte';
  import { passkeysWork } from '../people/passkeys';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import Failure from '../ui/Failure.svelte';
  import Loading from '../ui/Loading.svelte';
  import Page from '../ui/Page.svelte';
  import { t } from './messages.yaml';
  import { proof } from './proof.svelte';

  interface Props {
    title: string;
    resource: Saved<Value>;
    back?: string;
    actions?: Snippet;
    children: Snippet<[Value]>;
  }

  let { title, resource, back = '/host', actions, children }: Props = $props();
  let byPasskey = $state(false);
  const forbidden = $derived(resource.error instanceof ApiError && resource.error.code === 'forbidden');

  $effect(() => {
    if (!proof.answer || !passkeysWork()) return;
    fetchCredentials().then(
      ({ passkeys }) => (byPasskey = passkeys.length > 0),
      () => undefined,
    );
  });
  onDestroy(() => proof.answer?.(false));
</script>

<Page {title} back={forbidden ? '/' : back} actions={resource.value === undefined ? undefined : actions}>
  {#if forbidden}
    <Empty title={t.notHost} text={t.notHostText}>
      {#if session.me?.is_guest}
        <Button href="/login?next={location.pathname}">{t.logIn}</Button>
      {/if}
    </Empty>
  {:else if resource.value !== undefined}
    {@render children(resource.value)}
  {:else if proof.answer || needsPassword(resource.error)}
    <Empty title={t.locked} text={t.lockedText}>
      <Button kind="primary" icon="lock" onclick={resource.refresh}>{t.unlock}</Button>
    </Empty>
  {:else if resource.error}
    <Failure error={resource.error} retry={resource.refresh} />
  {:else}
    <Loading />
  {/if}
</Page>
{#if proof.answer}<ReauthenticationSheet answer={proof.answer} {byPasskey} />{/if}
