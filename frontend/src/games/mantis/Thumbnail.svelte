<!-- The next card, above bars that show how full the piles are. The reader's pile is first. -->
<script lang="ts">
  import type { ThumbnailProps } from '../game';
  import CardBack from './art/CardBack.svelte';
  import { shrimpImage } from './art/drawings';
  import { NIGHT, PAINTS } from './art/palette';
  import { headStart, mainColour, points, stacks, type View } from './cards';

  const { view, you }: ThumbnailProps<View> = $props();
  const WIDTH = 84;

  const seats = $derived(
    [...view.piles.keys()]
      .sort((a, b) => Number(b === you) - Number(a === you) || points(view, b) - points(view, a))
      .slice(0, 2),
  );
</script>

<svg class="thumbnail" viewBox="0 0 100 100" aria-hidden="true">
  <rect class="water" width="100" height="100" />
  <path d="M18 0h14L14 100H-10zM56 0h16l16 100H56z" fill="#fff" opacity="0.18" />
  <path
    d="M12 76V54m0 12L4 56m8 6 8-12M88 76V50m0 16-8-10m8 4 8-8"
    stroke="#ff7f73"
    stroke-width="5"
    stroke-linecap="round"
  />
  <path class="sand" d="M0 70q25-6 50 0t50 0v30H0z" />
  {#if view.top_back}
    <g transform="rotate(-7 50 38)">
      <svg x="27" y="5" width="46" height="64"><CardBack back={view.top_back} /></svg>
    </g>
  {:else}
    {const colour = $derived(mainColour(view.piles[seats[0] ?? 0]))}
    <image x="19" y="5" width="66" height="66" href={shrimpImage(colour, 'cheer')} />
  {/if}
  {#each seats as seat, line (line)}
    {const cards = $derived([
      ...Array<string>(headStart(view, seat)).fill('#b4c0d2'),
      ...stacks(view.piles[seat]).flatMap(([colour, count]) =>
        Array<string>(count).fill(PAINTS[colour].main),
      ),
    ])}
    {const step = $derived((WIDTH - 3) / Math.max(view.target, cards.length))}
    <g transform="translate(8 {74 + line * 11})">
      <rect width={WIDTH} height="9" rx="3.5" fill={NIGHT} />
      {#each cards as fill, place (place)}
        <rect x={2 + place * step} y="1.5" width={step - 1} height="6" rx="1.5" {fill} />
      {/each}
    </g>
  {/each}
</svg>

<style>
  .thumbnail {
    display: block;
    width: 100%;
    height: 100%;
  }
  .water {
    fill: light-dark(#6fd3e6, #135078);
  }
  .sand {
    fill: light-dark(#fbe3b0, #3a4679);
  }
</style>
