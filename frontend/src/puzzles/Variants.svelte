<!-- The variants of a puzzle's game. The best move depends on them, and the game may be months old. -->
<script lang="ts">
  import type { Schema } from '../api/client';
  import { gameSpecs } from '../api/games.svelte';
  import { variantsOf } from '../lobby/variants';
  import Button from '../ui/Button.svelte';
  import Note from '../ui/Note.svelte';
  import Sheet from '../ui/Sheet.svelte';
  import { t } from './messages.yaml';

  let { position }: { position: Schema<'PuzzlePosition'> } = $props();

  const variants = $derived(variantsOf({ ...position, game: position.puzzle.game }));
  let open = $state(false);

  gameSpecs.followLanguage();
</script>

{#if variants.length}<Button small icon="book" onclick={() => (open = true)}>{t.variants}</Button>{/if}
<Sheet title={t.variants} bind:open>
  {#each variants as { name, help } (name)}<Note><b>{name}.</b> {help}</Note>{/each}
</Sheet>
