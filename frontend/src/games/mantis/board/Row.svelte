<!-- A row. Each colour keeps its place, so the three on the card's back line up from player to player. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { COLOURS, countOf, type Colour, type Heap } from '../cards';
  import Stack from './Stack.svelte';

  interface Props {
    row: Heap | undefined;
    lit?: readonly Colour[];
    full?: readonly Colour[];
    /** Drawn over each colour's place. */
    over?: Snippet<[Colour]>;
  }

  const { row, lit = [], full = [], over }: Props = $props();
</script>

<span class="row" data-row>
  {#each COLOURS as colour (colour)}
    <span class="cell">
      <Stack
        {colour}
        count={countOf(row, colour)}
        lit={lit.includes(colour)}
        dim={lit.length > 0 && !lit.includes(colour)}
        full={full.includes(colour)}
      />
      {@render over?.(colour)}
    </span>
  {/each}
</span>

<style>
  .row {
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(7, minmax(0, 1fr));
    height: 100%;
  }
  .cell {
    position: relative;
  }
</style>
