<!-- A picture of cards for the rules, read from left to right. -->
<script lang="ts" module>
  import type { Colour, Heap } from '../cards';

  /** A back, a card's face, stacks of a row, or a sign between two of those. */
  export type Piece =
    '→' | '+' | { caption: string; back?: Colour[]; faces?: Colour[]; row?: Heap; lit?: Colour };
</script>

<script lang="ts">
  import CardBack from '../art/CardBack.svelte';
  import CardFace from '../art/CardFace.svelte';
  import '../art/reef.css';
  import Stack from '../board/Stack.svelte';
  import { stacks } from '../cards';

  const { pieces, label }: { pieces: Piece[]; label: string } = $props();
</script>

<div class="frame">
  <div class="mantis picture" role="img" aria-label={label}>
    {#each pieces as piece, index (index)}
      {#if typeof piece === 'string'}
        <svg class="link" viewBox="0 0 24 24">
          <path d={piece === '+' ? 'M12 5v14M5 12h14' : 'M3 12h17m-7-7 7 7-7 7'} />
        </svg>
      {:else}
        <div class="piece">
          <div class="cards">
            {#if piece.back}<span class="single"><CardBack back={piece.back} /></span>{/if}
            {#each piece.faces ?? [] as colour (colour)}<span class="single">
                <CardFace {colour} />
              </span>{/each}
            {#each stacks(piece.row) as [colour, count] (colour)}
              <span class="place"><Stack {colour} {count} lit={colour === piece.lit} /></span>
            {/each}
          </div>
          <small>{piece.caption}</small>
        </div>
      {/if}
    {/each}
  </div>
</div>

<style>
  .frame {
    container-type: inline-size;
  }
  .picture {
    display: flex;
    justify-content: center;
    gap: 0.45em;
    padding: 1em 0.4em 0.7em;
    border-radius: var(--radius-l);
    background: linear-gradient(var(--reef-surface), var(--reef-depth));
    font-size: min(4.7cqw, 1.35rem);
  }
  .piece {
    display: grid;
    justify-items: center;
    align-content: start;
    gap: 0.4em;
  }
  .cards {
    display: flex;
    align-items: center;
    gap: 0.2em;
    height: 4.6em;
  }
  .single {
    width: 3.2em;
    height: 4.48em;
    filter: drop-shadow(0 0.1em 0.15em #06132b55);
  }
  .place {
    width: 3.2em;
    height: 4.4em;
  }
  .link {
    flex: none;
    width: 1.25em;
    height: 4.6em;
    fill: none;
    stroke: currentColor;
    stroke-width: 3.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  small {
    width: 0;
    min-width: calc(100% + 1.2em);
    font-size: 0.9em;
    font-weight: 600;
    text-align: center;
  }
</style>
