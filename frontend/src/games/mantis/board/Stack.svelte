<!-- The place of one colour in a row. It fills its box: with whole cards where there is room, else with a tile. -->
<script lang="ts">
  import Icon from '../../../ui/Icon.svelte';
  import CardFace from '../art/CardFace.svelte';
  import ColourSymbol from '../art/ColourSymbol.svelte';
  import { PAINTS } from '../art/palette';
  import type { Colour } from '../cards';

  interface Props {
    colour: Colour;
    count: number;
    lit?: boolean;
    /** Dimmed, because other colours are highlighted. */
    dim?: boolean;
    /** The pile takes no more of this colour. */
    full?: boolean;
  }

  const { colour, count, lit = false, dim = false, full = false }: Props = $props();
  const paint = $derived(PAINTS[colour]);
</script>

{#snippet lock()}{#if full}<span class="full"><Icon name="lock" /></span>{/if}{/snippet}

<span
  class={['place', { lit, dim }]}
  data-colour={colour}
  aria-hidden="true"
  style:--main={paint.main}
  style:--deep={paint.deep}
  style:--on-main={paint.ink}
>
  {#if count}
    <span class={['cards', { several: count > 1 }]}>
      <span class="art"><CardFace {colour} /></span>
      <span class="sign"><ColourSymbol {colour} bare /></span>
      <b>{count}</b>{@render lock()}
    </span>
  {:else}
    <span class="empty"><ColourSymbol {colour} bare />{@render lock()}</span>
  {/if}
</span>

<style>
  .place {
    position: relative;
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    container-type: size;
  }
  .cards,
  .empty {
    --width: min(86cqw, 70cqh);
    --sign: calc(var(--width) * 0.58);
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    width: var(--width);
    height: min(92cqh, calc(var(--width) * 1.7));
    border-radius: calc(var(--width) * 0.2);
  }
  .empty {
    --sign: calc(var(--width) * 0.42);
    color: var(--reef-ghost);
  }
  /* An outline, because a border would lay out every row again. */
  .lit .empty {
    outline: 0.09em dashed;
    outline-offset: -0.09em;
    color: color-mix(in srgb, var(--main) 60%, var(--reef-ghost));
  }
  .cards {
    background: var(--main);
    box-shadow: 0 0.12em 0 var(--deep);
    color: var(--on-main);
    forced-color-adjust: none;
    /* Not the shadow: the main thread would paint every row again at each frame. */
    transition: scale 200ms;
  }
  .dim .cards {
    scale: 0.82;
    filter: saturate(0.7);
  }
  .lit .cards {
    box-shadow:
      0 0 0 0.125em var(--reef-lit),
      0 0 0.4em 0.25em var(--reef-glow);
  }
  b {
    font-size: calc(var(--width) * 0.72);
    font-weight: 600;
    line-height: 1;
  }
  .art {
    display: none;
  }
  .full {
    position: absolute;
    right: -0.25em;
    bottom: -0.12em;
    display: grid;
    place-items: center;
    width: 0.85em;
    height: 0.85em;

    border-radius: 50%;
    background: var(--reef-ink);
    color: var(--reef-panel);
  }
  .full :global(svg) {
    width: 75%;
    height: 75%;
    stroke-width: 3;
  }
  @container (min-width: 2.15em) and (max-height: 3.09em) {
    .cards,
    .empty {
      --width: min(50cqw, 62cqh);
      flex-direction: row;
      gap: 0.08em;
      width: 88cqw;
      height: 84cqh;
      border-radius: 0.4em;
    }
    .cards {
      --sign: calc(var(--width) * 0.72);
    }
    b {
      font-size: calc(var(--width) * 0.9);
    }
  }
  @container (min-width: 2.15em) and (min-height: 3.1em) {
    .cards,
    .empty {
      flex-direction: column;
      --width: min(88cqw, 66cqh);
      height: calc(var(--width) * 1.4);
      border-radius: calc(var(--width) * 0.11);
    }
    .empty {
      background: var(--reef-hollow);
    }
    .cards {
      box-shadow: 0 0.06em 0.2em #0005;
    }
    .several::before {
      content: '';
      position: absolute;
      inset: 0;
      border: 0.1em solid #fff;
      border-radius: inherit;
      background: var(--deep);
      box-shadow: 0 0 0.15em #0006;
      rotate: 8deg;
    }
    .art {
      position: absolute;
      inset: 0;
      display: block;
    }
    .sign {
      display: none;
    }
    b {
      position: absolute;
      top: -7%;
      right: -9%;
      min-width: 1.3em;
      border: 0.09em solid #fff;
      border-radius: 1em;
      background: var(--reef-night);
      color: #fff;
      font-size: max(0.9em, calc(var(--width) * 0.34));
      line-height: 1.12;
      text-align: center;
    }
  }
</style>
