<!-- The hand, as one fan for each object: three buttons that stay put whatever is dealt. -->
<script lang="ts">
  import { sameMove } from '../../common/choice.svelte';
  import CardArt from '../art/CardArt.svelte';
  import Emblem from '../art/Emblem.svelte';
  import { CARDS, copies, countOf, type Move, without } from '../pieces';
  import type { Scene } from '../scene';
  import type { Answer } from './answer.svelte';
  import { t } from './messages.yaml';
  import Piece from './Piece.svelte';

  let { scene, answer, hint, idle }: { scene: Scene; answer: Answer; hint: Move | null; idle: boolean } =
    $props();

  const hand = $derived(without<string | null>(scene.hand ?? [], [scene.my_choice]));
</script>

<div class={['hand', { idle }]}>
  {#each CARDS as card (card)}
    {const move = $derived({ type: 'play', card } as const)}
    {const count = $derived(countOf(hand, card))}
    {const selected = $derived(answer.choice.is(move))}
    <Piece
      kind="card"
      label={t.spoken.held({ card: t.card[card], count })}
      enabled={answer.choice.allows(move)}
      {selected}
      hinted={sameMove(hint, move)}
      onclick={() => answer.tap(move)}
    >
      <span class="fan">
        {#each copies(card, count) as one, index (index)}
          <span
            class={['laid', { raised: selected && index === count - 1 }]}
            style:--turn={index - (count - 1) / 2}
          >
            <span data-part="dealt"><CardArt card={one} /></span>
          </span>
        {:else}
          <svg class="none" viewBox="-15 -15 130 130" aria-hidden="true"><Emblem {card} /></svg>
        {/each}
        {#if count > 1}<b>×{count}</b>{/if}
      </span>
    </Piece>
  {/each}
</div>

<style>
  .hand {
    --card: min(62cqh, 25cqw);

    display: grid;
    grid-template: min(100cqh, var(--card) * 1.75) / repeat(3, min(33.3cqw, var(--card) * 1.7));
    place-content: center;
    height: 100%;
  }

  .fan {
    position: relative;
    width: var(--card);
    aspect-ratio: 72 / 100;
  }

  .laid,
  .none {
    position: absolute;
    inset: 0;
  }

  .laid {
    rotate: calc(var(--turn) * 6deg);
    transform-origin: 50% 105%;
  }

  .laid span {
    display: block;
  }

  .idle .laid {
    filter: brightness(0.86) saturate(0.75);
  }

  .raised {
    rotate: 0deg;
    scale: 1.08;
    translate: 0 -4%;
  }

  .none {
    width: 100%;
    height: 100%;
    border-radius: 10% / 7%;
    background: var(--well);
    outline: 0.1em dashed var(--on-wood);
    outline-offset: -0.1em;
    opacity: 0.4;
    filter: grayscale(1);
  }

  b {
    position: absolute;
    top: -0.2em;
    right: -0.7em;
    padding: 0.1em 0.35em;
    border: 1px solid var(--brass-dark);
    border-radius: 1em;
    background: var(--brass-light);
    color: var(--on-brass);
    font-size: 0.9em;
    line-height: 1.2;
  }

  @media (prefers-reduced-motion: no-preference) {
    .laid {
      transition: 0.15s;
    }
  }
</style>
