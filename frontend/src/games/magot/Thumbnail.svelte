<!-- A small picture of a position: the dice, the loot and the bag. -->
<script lang="ts">
  import type { ThumbnailProps } from '../game';
  import Bag from './art/Bag.svelte';
  import Dice from './board/Dice.svelte';
  import Heap from './board/Heap.svelte';
  import { total, type View } from './pieces';

  let { view }: ThumbnailProps<View> = $props();

  const over = $derived(view.phase === 'over');
  const richest = $derived(view.purses.reduce((best, purse) => (total(purse) > total(best) ? purse : best)));
</script>

<div class="thumbnail" aria-hidden="true">
  {#if !over}
    <div class="dice"><Dice dice={view.dice} rolling={false} part="die" /></div>
    <div class="bag"><Bag count={view.bag_count} /></div>
  {/if}
  <div class={['loot', { over }]}><Heap coins={over ? richest : view.loot} due={view.due} /></div>
</div>

<style>
  .thumbnail {
    position: relative;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    background: radial-gradient(#24805a, #124b35);
    box-shadow: inset 0 0 0 2px #dcae4e;
  }

  .thumbnail > div {
    position: absolute;
  }

  .dice {
    top: 18%;
    left: 8%;
    width: 46%;
  }

  .bag {
    top: 7%;
    right: 5%;
    width: 40%;
  }

  .loot {
    inset: 48% 5% 6%;
  }

  .over {
    inset: 8%;
  }
</style>
