<!-- Loads a game's code, then shows what needs it. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { openAudio } from '../../device/audio';
  import type { Game } from '../../games/game';
  import { gameCard, loadGame } from '../../games/registry';
  import { UserFacingError } from '../../ui/toast.svelte';
  import LoadingPage from './LoadingPage.svelte';
  import { t } from './messages.yaml';

  let { id, children }: { id: string; children: Snippet<[Game]> } = $props();
  // A new copy of a table must not load its game, and so mount its board, again.
  const wanted = $derived(id);
  const title = $derived(gameCard(wanted)?.name ?? t.table);

  onMount(openAudio);
</script>

{#await loadGame(wanted)}
  <LoadingPage {title} />
{:then game}
  {@render children(game)}
{:catch}
  <LoadingPage {title} failure={new UserFacingError(t.codeFailed)} retry={() => location.reload()} />
{/await}
