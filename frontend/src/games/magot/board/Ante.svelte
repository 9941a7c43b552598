<!-- An ante: above, the coins put down, which a tap takes back; below, the purse, where a tap adds one. -->
<script lang="ts">
  import { withCoin, withoutPlace } from '../ante';
  import Coin from '../art/Coin.svelte';
  import { copies, countOf, heap, type Move, VALUES } from '../pieces';
  import type { Answer } from './answer.svelte';
  import { t } from './messages.yaml';
  import Piece from './Piece.svelte';

  interface Props {
    purse: number[];
    size: number;
    answer: Answer;
    hint: Move | null;
    /** The ante that is being sent. */
    sent: number[] | null;
  }

  let { purse, size, answer, hint, sent }: Props = $props();

  const offer = $derived(sent ?? answer.offer);
  const places = $derived([...offer, ...copies(null, size - offer.length)]);
  const hinted = $derived(hint?.type === 'ante' && String(hint.tokens) === String(heap(offer)));

  function change(coins: number[]): void {
    if (!sent && String(coins) !== String(offer)) answer.offer = coins;
  }
</script>

<div class="ante">
  <div class={['row offer', { hinted }]} role="group" aria-label={t.tray.offer}>
    {#each places as value, place (place)}
      <Piece
        kind="offered"
        label={value ? t.spoken.offered({ value }) : t.spoken.noCoin}
        enabled={!sent && value !== null}
        onclick={() => change(withoutPlace(offer, place))}
      >
        {#key value}
          <span class={['coin', { hollow: !value }]}>
            {#if value}<Coin {value} />{/if}
          </span>
        {/key}
      </Piece>
    {/each}
  </div>
  <div class="row purse" role="group" aria-label={t.tray.purse}>
    {#each VALUES.filter((value) => purse.includes(value)) as value (value)}
      {const left = $derived(countOf(purse, value) - countOf(offer, value))}
      {const more = $derived(withCoin(offer, value, purse, size))}
      <Piece
        kind="coin"
        label={t.spoken.add({ value, left })}
        enabled={!sent && more !== offer}
        onclick={() => change(more)}
      >
        <span class="stock">
          <span class={['coin', { spent: !left }]}><Coin {value} /></span><b>×{left}</b>
        </span>
      </Piece>
    {/each}
  </div>
</div>

<style>
  .ante {
    --cell: max(44px, min(47cqh, 15.5cqw));

    display: grid;
    gap: 2cqh;
    place-content: center;
    justify-items: center;
    height: 100%;
  }

  .row {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }

  .row > :global(button) {
    width: var(--cell);
    height: var(--cell);
  }

  .purse > :global(button) {
    width: min(var(--cell) + 1.5em, 24.5cqw);
  }

  .offer {
    padding-inline: 0.3em;
    border-radius: calc(var(--cell) / 2);
    background: var(--felt);
    box-shadow:
      inset 0 0.1em 0.35em rgb(0 10 5 / 65%),
      0 0 0 0.1em var(--brass);
  }

  .hinted {
    outline: 0.18em solid var(--hint);
    outline-offset: 0.1em;
  }

  .coin {
    flex: 0 1 auto;
    width: calc(var(--cell) * 0.96);
    aspect-ratio: 1;
  }

  .hollow {
    width: calc(var(--cell) * 0.66);
    border: 0.1em dashed var(--brass-light);
    border-radius: 50%;
  }

  .stock {
    position: relative;
    display: flex;
  }

  b {
    position: absolute;
    right: -0.75em;
    bottom: 0;
    padding: 0 0.3em;
    border: 1px solid var(--paper-edge);
    border-radius: 1em;
    background: var(--paper);
    color: var(--on-paper);
    font-size: 0.8em;
    line-height: 1.25;
  }

  .spent {
    opacity: 0.4;
  }

  @media (prefers-reduced-motion: no-preference) {
    .offer .coin {
      animation: put 0.18s ease-out;
    }
  }

  @keyframes put {
    from {
      opacity: 0;
      translate: 0 60%;
    }
  }
</style>
