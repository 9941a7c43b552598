<!-- Shows `children` once `resource` has a value. Until then, it shows that it is loading, or why it failed. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import Failure from '../ui/Failure.svelte';
  import Loading from '../ui/Loading.svelte';
  import type { Saved } from './saved.svelte';

  let { resource, children }: { resource: Saved<Value>; children: Snippet<[Value]> } = $props();
</script>

{#if resource.value !== undefined}
  {@render children(resource.value)}
{:else if resource.error}
  <Failure error={resource.error} retry={resource.refresh} />
{:else}
  <Loading />
{/if}
