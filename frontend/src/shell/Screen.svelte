<!-- Loads and shows the screen at one path. -->
<script lang="ts">
  import { onMount, tick, type Component } from 'svelte';
  import { lookForUpdate, updateIfDue } from '../install/update';
  import Failure from '../ui/Failure.svelte';
  import { loadComponent } from '../ui/load-component';
  import Loading from '../ui/Loading.svelte';
  import { t } from '../ui/messages.yaml';
  import Page from '../ui/Page.svelte';
  import { UserFacingError } from '../ui/toast.svelte';
  import type { Route } from './routes';

  interface Props {
    load: Route['load'];
    parameters: Record<string, string>;
    /** Whether the player came from another screen, whose focus is now gone. */
    arriving: boolean;
  }

  let { load, parameters, arriving }: Props = $props();
  let Shown = $state.raw<Component<Record<string, string>>>();
  let failure = $state.raw<unknown>();

  onMount(async () => {
    if (arriving) updateIfDue();
    try {
      Shown = await loadComponent(load());
    } catch {
      // A server upgrade may have removed the screen's file.
      await lookForUpdate();
      if (updateIfDue()) return;
      failure = new UserFacingError(t.screenFailed);
    }
    await tick();
    if (arriving && document.activeElement === document.body) {
      document.querySelector('h1')?.focus({ preventScroll: true });
    }
  });
</script>

{#snippet failed(error: unknown)}
  <Page title="Tablée" back="/"><Failure {error} retry={() => location.reload()} /></Page>
{/snippet}

{#if Shown}
  <svelte:boundary {failed} onerror={(error) => console.error(error)}>
    <Shown {...parameters} />
  </svelte:boundary>
{:else if failure}
  {@render failed(failure)}
{:else}
  <div class="waiting"><Loading /></div>
{/if}

<style>
  .waiting {
    display: grid;
    min-height: 80dvh;
  }
</style>
