<!-- /practice/{game}: a game's warm-up. It leads on to `?next=`. -->
<script lang="ts">
  import { gameCard } from '../../games/registry';
  import { navigate, nextPath } from '../../router/router.svelte';
  import Button from '../../ui/Button.svelte';
  import NotFound from '../../ui/NotFound.svelte';
  import Page from '../../ui/Page.svelte';
  import WithGame from '../frame/WithGame.svelte';
  import { notePractised } from './guidance.svelte';
  import { t } from './messages.yaml';

  let { game }: { game: string } = $props();
  const onward = $derived(nextPath(`/new?game=${game}`));

  function ondone() {
    notePractised(game);
    navigate(onward, { replace: true });
  }
</script>

{#if gameCard(game)}
  <WithGame id={game}>
    {#snippet children({ Practice })}
      {#if Practice}
        <Page title={t.practice} back={onward}>
          {#snippet actions()}<Button kind="quiet" onclick={ondone}>{t.skip}</Button>{/snippet}
          <Practice {ondone} />
        </Page>
      {:else}
        <NotFound />
      {/if}
    {/snippet}
  </WithGame>
{:else}
  <NotFound />
{/if}
