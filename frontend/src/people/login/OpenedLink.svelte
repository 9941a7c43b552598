<!-- A screen that a link opens. Opening it changes nothing, so a mail scanner can't use the link up. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import { ApiError } from '../../api/errors';
  import type { Resource } from '../../api/resource';
  import WhenLoaded from '../../api/WhenLoaded.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Page from '../../ui/Page.svelte';
  import { t } from './messages.yaml';

  interface Props {
    title: string;
    about: Resource<Value>;
    /** What to do when the link is dead. */
    otherwise: Snippet;
    children: Snippet<[Value]>;
  }

  let { title, about, otherwise, children }: Props = $props();
</script>

{#if about.value !== undefined}
  {@render children(about.value)}
{:else}
  <Page {title} back="/">
    {#if about.error instanceof ApiError && !about.error.retryable}
      <Empty title={t.deadLink} text={about.error.message} avatar="crab">{@render otherwise()}</Empty>
    {:else}
      <WhenLoaded resource={about} {children} />
    {/if}
  </Page>
{/if}
