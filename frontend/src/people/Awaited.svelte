<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import Failure from '../ui/Failure.svelte';
  import Loading from '../ui/Loading.svelte';
  import type { Fetched } from './fetched.svelte';

  let { fetched, children }: { fetched: Fetched<Value>; children: Snippet<[Value]> } = $props();
</script>

{#if fetched.value !== undefined}
  {@render children(fetched.value)}
{:else if fetched.error}
  <Failure error={fetched.error} retry={fetched.refresh} />
{:else}
  <Loading />
{/if}
