<!-- The middle of the table: the deck, the card being turned over, and what each of its colours would do. -->
<script lang="ts">
  import { t as seen } from '../../common/seen.messages.yaml';
  import CardBack from '../art/CardBack.svelte';
  import CardFace from '../art/CardFace.svelte';
  import ColourSymbol from '../art/ColourSymbol.svelte';
  import Shrimp from '../art/Shrimp.svelte';
  import type { Colour, View } from '../cards';
  import type { Outcome } from '../outcomes';
  import { t as count } from '../seen/messages.yaml';
  import type { Animator } from './animator.svelte';
  import { t } from './messages.yaml';

  interface Props {
    view: View;
    animator: Animator;
    lit: readonly Colour[];
    /** Those of `lit` to mark as ruled out. */
    out: readonly Colour[];
    /** The outcomes of the selected move, if there is one. */
    outcomes: Outcome[];
    /** Where the chosen move would take the card. */
    lean: 'rival' | 'mine' | null;
    /** The colour of the shrimp that is shown when the game is over. */
    cheer: Colour | null;
    onturn: () => void;
    onseen: () => void;
    onpiles: (() => void) | null;
  }

  const { view, animator, lit, out, outcomes, lean, cheer, onturn, onseen, onpiles }: Props = $props();
  const more = $derived(view.deck_count > (view.top_back ? 1 : 0));
</script>

<div class="middle">
  <div class="counts">
    <p class="tally" aria-hidden="true"><b>{view.deck_count}</b> {t.left({ count: view.deck_count })}</p>
    <p class={['discarded', { none: !view.discarded }]} data-discard>
      {t.discarded({ count: view.discarded })}
    </p>
    {#if onpiles}<button type="button" class="piles" onclick={onpiles}>{t.piles}</button>{/if}
  </div>

  <div class="deck" data-deck>
    {#if cheer}
      <div class="cheer"><Shrimp colour={cheer} mood="cheer" halo /></div>
    {:else}
      <div class={['under', { gone: !more }]}>
        {#if more}<CardBack back={[]} />{/if}
      </div>
    {/if}
    {#if view.top_back}
      <!-- The move buttons do the same, and work with a keyboard. -->
      <div class={['top', lean]} role="presentation" onclick={onturn}>
        <CardBack back={view.top_back} {out} />
      </div>
    {/if}
    {#if lean === null}<button type="button" aria-label={seen.title} onclick={onseen}></button>{/if}
    {#if animator.drawn}
      <div class="drawn" data-drawn>
        {#if animator.faceUp}
          <CardFace colour={animator.drawn.face} mood={animator.mood} />
        {:else}
          <CardBack back={animator.drawn.back} {out} />
        {/if}
      </div>
    {/if}
  </div>

  <div class="legend" aria-hidden="true">
    {#each lit as colour (colour)}
      {const outcome = $derived(outcomes.find((one) => one.colour === colour))}
      {const isOut = $derived(out.includes(colour))}
      {const label = $derived(isOut ? count.out : outcome ? t.outcome(outcome) : t.colour[colour])}
      <p class={['face', isOut ? 'lost out' : outcome && (outcome.count ? outcome.kind : 'lost')]}>
        <ColourSymbol {colour} />
        <span style:--letters={Math.max(...label.split(' ').map(({ length }) => length))}>{label}</span>
      </p>
    {/each}
  </div>
</div>

<style>
  .middle {
    --card: min(92cqh, 58cqw, 22em);
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: center;
    gap: clamp(0.6em, 4cqw - 0.3em, 2em);
  }
  .deck {
    position: relative;
    z-index: 1;
    width: calc(var(--card) / 1.4);
    height: var(--card);
  }
  .deck > * {
    position: absolute;
    inset: 0;
    border-radius: calc(var(--card) * 0.08);
  }
  .under {
    box-shadow:
      0 calc(var(--card) * 0.012) 0 #a9c3d6,
      0 calc(var(--card) * 0.024) 0 #fff,
      0 calc(var(--card) * 0.06) calc(var(--card) * 0.08) #06132b66;
    rotate: -4deg;
  }
  .gone {
    border: 0.15em dashed var(--reef-bubble);
    background: none;
    box-shadow: none;
    rotate: none;
  }
  .top {
    box-shadow: 0 0.1em 0.3em #06132b55;
    transition: transform 180ms var(--ease);
    animation: appear 200ms;
  }
  .rival,
  .mine {
    box-shadow:
      0 0 0 0.16em var(--reef-gold),
      0 0.4em 1em #06132b88;
    cursor: pointer;
  }
  .rival {
    transform: translateY(-4%) rotate(4deg);
  }
  .mine {
    transform: translateY(4%) rotate(-5deg);
  }
  .drawn {
    box-shadow: 0 0.4em 1.2em #06132b88;
    pointer-events: none;
  }
  .deck > .cheer {
    inset: 0 -30% 0 -6%;
    display: grid;
    animation: dance 450ms 8 alternate ease-in-out;
  }
  .cheer :global(img) {
    height: 100%;
    min-height: 0;
  }
  .counts,
  .legend {
    display: flex;
    flex-direction: column;
    gap: 0.25em;
    max-width: 100%;
  }
  .counts {
    align-items: center;
    justify-self: end;
  }
  .tally,
  .discarded,
  .face,
  .piles {
    border-radius: 0.6em;
    background: var(--reef-panel);
  }
  .tally {
    padding: 0.15em 0.55em;
    font-size: 0.875em;
    white-space: nowrap;
  }
  .tally b {
    font-size: 1.3em;
    font-weight: 650;
  }
  .discarded {
    padding: 0.15em 0.45em;
    font-size: 0.75em;
    white-space: nowrap;
  }
  .none {
    position: absolute;
    visibility: hidden;
  }
  .piles {
    min-width: 4.2em;
    min-height: 44px;
    padding: 0 0.7em;
    box-shadow: 0 0.16em 0 var(--reef-edge);
    font-size: 0.9375em;
    font-weight: 600;
  }
  .legend {
    --room: min(8.4em, 50cqw - var(--card) / 2.8 - 0.7em);
    width: 7.4em;
  }
  .face {
    --sign: 1.55em;
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding: 0.2em;
    font-size: 0.875em;
    font-weight: 600;
    line-height: 1;
  }
  /* A long word shrinks to fit beside its symbol. */
  .face span {
    font-size: min(1em, (var(--room) - 2.3em) / (0.56 * var(--letters)));
  }
  .face span::first-letter {
    text-transform: uppercase;
  }
  .score,
  .steal {
    background: var(--reef-gold);
    color: var(--reef-night);
  }
  .lost {
    color: var(--reef-ink-soft);
    font-weight: 500;
  }
  .out :global(svg) {
    opacity: 0.35;
  }
  /* With enough height, the colours go under the card, which gets the whole width. */
  @container (max-aspect-ratio: 6 / 5) {
    .middle {
      --card: min(94cqh - 3em, 72cqw, 22em);
      grid-template-rows: auto auto;
      align-content: center;
      row-gap: 0.9em;
      column-gap: 0.7em;
    }
    .legend {
      --room: min(8em, 32cqw);
      flex-direction: row;
      grid-area: 2 / 1 / 3 / -1;
      justify-self: center;
      width: min(100%, 22em);
    }
    .face {
      flex: 1;
    }
  }
  @container (max-height: 6.6em) {
    .counts,
    .legend {
      gap: 2px;
    }
    .tally,
    .discarded {
      padding-block: 0;
    }
  }
  @container (max-height: 5.4em) {
    .middle {
      --card: 98cqh;
    }
    /* Half of the 44 px that can be tapped lie unseen over the counts. */
    .piles {
      margin-top: -22px;
      border-top: 22px solid transparent;
      border-radius: 9px / 31px 31px 9px 9px;
      background-clip: padding-box;
      box-shadow: none;
      line-height: 1;
    }
    .tally {
      line-height: 1.05;
    }
    .face {
      --sign: 1.25em;
      padding-block: 1px;
    }
  }
  @container (max-width: 16em) and (min-height: 14em) {
    .middle {
      --card: min(100cqh - 9em, 115cqw);
      grid-template: 'deck' auto 'legend' auto 'counts' auto / minmax(0, 1fr);
      justify-items: center;
      row-gap: 0.4em;
    }
    .deck {
      grid-area: deck;
      margin-bottom: 0.5em;
    }
    .legend {
      --room: min(9em, 100cqw);
      flex-direction: column;
      grid-area: legend;
      width: 8em;
    }
    .counts {
      flex-flow: row wrap;
      grid-area: counts;
      justify-content: center;
      justify-self: center;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes dance {
    to {
      transform: translateY(-4%) rotate(5deg);
    }
  }
</style>
