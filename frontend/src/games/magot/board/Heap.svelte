<!-- A heap of coins: the biggest in the middle, and those still hidden in the bag at the edge. -->
<script lang="ts">
  import Coin from '../art/Coin.svelte';
  import { copies, countOf } from '../pieces';

  let { coins, due = 0, part = 'coin' }: { coins: number[]; due?: number; part?: string } = $props();

  const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

  const pieces = $derived.by(() => {
    const values = [...[...coins].reverse(), ...copies(null, due)];
    const spread = Math.max(values.length, 8);
    return values.map((value, index) => {
      const radius = values.length === 1 ? 0 : 50 * Math.sqrt((index + 0.4) / spread);
      return {
        value,
        // The nth coin of a value keeps its element as the heap grows, so only new coins fly in.
        key: `${value} ${countOf(values.slice(0, index), value)}`,
        left: `${50 + radius * Math.cos(index * GOLDEN_ANGLE)}%`,
        top: `${50 + radius * Math.sin(index * GOLDEN_ANGLE)}%`,
        above: values.length - index,
      };
    });
  });
</script>

<div class="heap">
  <div class="spread">
    {#each pieces as { value, key, left, top, above } (key)}
      <span data-part={value ? part : 'due'} style:left style:top style:z-index={above}>
        <Coin {value} />
      </span>
    {/each}
  </div>
</div>

<style>
  .heap {
    position: absolute;
    inset: 0;
    container-type: size;
  }

  .spread {
    --coin: min(52cqh, 28cqw, 3.4em);

    position: absolute;
    inset: calc(var(--coin) * 0.45) calc(var(--coin) * 0.55);
    isolation: isolate;
  }

  span {
    position: absolute;
    width: var(--coin);
    translate: -50% -50%;
  }

  @media (prefers-reduced-motion: no-preference) {
    span {
      transition:
        left 0.3s,
        top 0.3s;
    }
  }
</style>
