<!-- The picture of a chapter of the rules, on a strip of felt. -->
<script lang="ts">
  import Bag from '../art/Bag.svelte';
  import CardArt from '../art/CardArt.svelte';
  import Coin from '../art/Coin.svelte';
  import SideToken from '../art/SideToken.svelte';
  import Dice from '../board/Dice.svelte';
  import { BAG, type Card, CARDS, copies, countOf, type EventOf, SIDES, VALUES } from '../pieces';
  import { why } from '../sentences';
  import { t } from './messages.yaml';

  let { of }: { of: string } = $props();

  const EXCHANGES: [played: Card[], leading: Card, reason: EventOf<'reveal'>['why']][] = [
    [['leaf', 'leaf', 'needle'], 'leaf', 'numbers'],
    [['stone', 'stone', 'needle', 'needle'], 'stone', 'beats'],
  ];
  const label = $derived((t.pictures as Record<string, string>)[of]);
</script>

{#snippet arrow()}
  <svg class="arrow" viewBox="0 0 24 24" aria-hidden="true"><path d="M3 12h17m-7-7 7 7-7 7" /></svg>
{/snippet}

{#snippet coins(values: (number | null)[])}
  {#each values as value, index (index)}<span class="coin"><Coin {value} /></span>{/each}
{/snippet}

{#if of === 'numbers'}
  {#each EXCHANGES as [played, leading, reason] (reason)}
    <figure class="felt">
      <div class="row">
        {#each played as card, index (index)}
          <span class={['piece', card === leading ? 'leads' : 'beaten']}><CardArt {card} /></span>
        {/each}
      </div>
      <figcaption>{why(played, leading, reason)}</figcaption>
    </figure>
  {/each}
{:else if label}
  <div class="felt row" role="img" aria-label={label}>
    {#if of === 'goal'}
      <span class="bag"><Bag count={BAG.length} /></span>
      {#each VALUES as value (value)}
        <span class="counted"><Coin {value} />×{countOf(BAG, value)}</span>
      {/each}
    {:else if of === 'round'}
      <span class="dice"><Dice dice={[3, 2]} rolling={false} part="die" /></span>
      {@render arrow()}
      {@render coins(copies(null, 5))}
    {:else if of === 'objects'}
      {#each CARDS as card (card)}
        <span class="piece"><CardArt {card} /></span>
        <span class="beats">{@render arrow()}{t.beats}</span>
      {/each}
      <span class="piece"><CardArt card="needle" /></span>
    {:else if of === 'ties'}
      <span class="piece"><CardArt card="stone" /></span>
      {@render arrow()}
      {@render coins([10, 25])}
      <span class="back">{@render arrow()}</span>
      <span class="piece"><CardArt card="stone" /></span>
    {:else if of === 'doubles'}
      <span class="dice"><Dice dice={[2, 2]} rolling={false} part="die" /></span>
      {@render arrow()}
      {@render coins([1, 5])}
    {:else}
      {#each CARDS as card (card)}<span class="piece"><CardArt /></span>{/each}
      {#each SIDES as side (side)}<span class="piece"><SideToken {side} /></span>{/each}
    {/if}
  </div>
{/if}

<style>
  .felt {
    padding: 14px 12px;
    border: 3px solid #dcae4e;
    border-radius: var(--radius-l);
    background: url('../art/felt.svg'), light-dark(#1c6b4a, #14503e);
    box-shadow: inset 0 2px 10px rgb(0 10 5 / 60%);
    color: #fff4d6;
    font-size: 14px;
    font-weight: 700;
    text-align: center;
  }

  .row {
    display: flex;
    gap: 6px;
    align-items: center;
    justify-content: center;
  }

  .row > * {
    min-width: 0;
  }

  .piece {
    flex: 0 1 64px;
  }

  .leads {
    border-radius: 7px;
    box-shadow:
      0 0 0 2px #fbe6a6,
      0 0 12px rgb(255 208 90 / 75%);
  }

  .beaten {
    filter: brightness(0.8) saturate(0.7);
    rotate: 6deg;
    scale: 0.84;
  }

  .coin,
  .counted {
    flex: 0 1 50px;
  }

  .bag {
    flex: 0 1 76px;
  }

  .dice {
    flex: 0 0 88px;
  }

  .beats,
  .back {
    display: grid;
    flex: none;
    justify-items: center;
    font-size: 11px;
  }

  .back {
    rotate: 180deg;
  }

  .arrow {
    flex: none;
    width: 20px;
    fill: none;
    stroke: #fbe6a6;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 3;
  }

  figcaption {
    margin-top: var(--space-2);
    font-size: var(--text-s);
    text-wrap: balance;
  }
</style>
