<!-- In place of a screen that is loading, or that could not be loaded. -->
<script lang="ts">
  import Failure from '../../ui/Failure.svelte';
  import Loading from '../../ui/Loading.svelte';
  import Page from '../../ui/Page.svelte';

  let { title, failure, retry }: { title: string; failure?: unknown; retry?: () => unknown } = $props();
</script>

{#if failure}
  <Page {title} back="/"><Failure error={failure} {retry} /></Page>
{:else}
  <main><Loading /></main>
{/if}

<style>
  main {
    display: grid;
    min-height: 80dvh;
  }
</style>
