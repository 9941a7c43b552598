<!-- A seat's place on the felt: empty while they think, face down once they have chosen, then turned over. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Motion } from '../../common/motion';
  import CardArt from '../art/CardArt.svelte';
  import SideToken from '../art/SideToken.svelte';
  import { CARDS, SIDES } from '../pieces';
  import { type Scene, shownBy } from '../scene';
  import { parts } from './animations';
  import { t } from './messages.yaml';

  let { scene, seat, awaited }: { scene: Scene; seat: number; awaited: boolean } = $props();

  const shown = $derived(shownBy(scene, seat));
  const card = $derived(CARDS.find((one) => one === shown));
  const side = $derived(SIDES.find((one) => one === shown));
  const token = $derived(scene.phase === 'side' && !scene.reveal);
  const down = $derived(scene.chosen.includes(seat));
  const leads = $derived((scene.reveal?.leaders ?? scene.sides?.contenders)?.includes(seat));
  const label = $derived.by(() => {
    if (card) return t.card[card];
    if (side) return t.side[side];
    return down || (scene.phase === 'ante' && !awaited) ? t.spoken.chosen : t.spoken.choosing;
  });

  function putDown(piece: HTMLElement): void {
    const board = piece.closest('[data-board]') ?? undefined;
    const slot = untrack(() => scene.picks?.[seat] ?? null);
    const from = slot === null ? parts(board, 'purse', seat)[0] : parts(board, 'slot')[slot];
    void new Motion().arrive(piece, from, 380);
  }
</script>

<div class={['place', { token }]} role="img" aria-label={label} data-chosen={down}>
  {#if down}
    <div class={['piece', { leads, beaten: leads === false }]} {@attach putDown}>
      <div class={['turning', { up: shown }]}>
        <div class="back">
          {#if token}<SideToken />{:else}<CardArt />{/if}
        </div>
        <div class="front">
          {#if card}<CardArt {card} />{:else if side}<SideToken {side} />{/if}
        </div>
      </div>
    </div>
  {:else if awaited}
    <span class="thinking"><i></i><i></i><i></i></span>
  {/if}
</div>

<style>
  .place {
    --round: 10% / 7%;

    position: relative;
    display: grid;
    place-items: center;
    width: 100%;
    aspect-ratio: 72 / 100;
    border-radius: var(--round);
    background: rgb(0 14 8 / 20%);
    outline: 0.1em dashed rgb(251 230 166 / 55%);
    outline-offset: -0.2em;
  }

  .token {
    --round: 50%;

    aspect-ratio: 1;
  }

  .place:has(.piece) {
    background: none;
    outline: none;
  }

  .piece,
  .turning,
  .back,
  .front {
    position: absolute;
    inset: 0;
    border-radius: var(--round);
  }

  .piece {
    z-index: 3;
    perspective: 30em;
  }

  .turning {
    transform-style: preserve-3d;
  }

  .back,
  .front {
    backface-visibility: hidden;
  }

  .front,
  .up {
    transform: rotateY(180deg);
  }

  .leads .front {
    box-shadow:
      0 0 0 0.16em var(--brass-light),
      0 0 1.1em 0.3em rgb(255 208 90 / 75%);
  }

  .beaten {
    filter: brightness(0.8) saturate(0.7);
    rotate: 6deg;
    scale: 0.84;
  }

  .thinking {
    display: flex;
    gap: 14%;
    width: 52%;
  }

  i {
    flex: 1;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--brass-light);
  }

  @media (prefers-reduced-motion: no-preference) {
    .turning {
      transition: transform 0.45s cubic-bezier(0.4, 0, 0.3, 1.25);
    }

    .piece,
    .front {
      transition: 0.35s 0.5s;
      transition-property: filter, rotate, scale, box-shadow;
    }

    /* It pulses only three times, because a table may wait for days. */
    i {
      animation: think 1.4s 3;
    }

    i:nth-child(2) {
      animation-delay: 0.2s;
    }

    i:nth-child(3) {
      animation-delay: 0.4s;
    }
  }

  @keyframes think {
    30% {
      opacity: 0.35;
      translate: 0 -50%;
    }
  }
</style>
