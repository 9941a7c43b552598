<!-- A score pile: a track that fills up, colour by colour, on its way to the target. -->
<script lang="ts">
  import Icon from '../../../ui/Icon.svelte';
  import ColourSymbol from '../art/ColourSymbol.svelte';
  import { PAINTS } from '../art/palette';
  import { size, stacks, type Heap } from '../cards';

  interface Props {
    pile: Heap | undefined;
    headStart?: number;
    target: number;
    goal?: boolean;
  }

  const { pile, headStart = 0, target, goal = false }: Props = $props();
  const count = $derived(size(pile) + headStart);
</script>

<span class="pile" aria-hidden="true" data-pile>
  <span class="track" style:--places={Math.max(target, count)}>
    {#if headStart}
      <span class="run head-start" style:grid-column="span {headStart}" style:--cards={headStart}>
        <Icon name="plus" />
      </span>
    {/if}
    {#each stacks(pile) as [colour, cards] (colour)}
      <span
        class="run"
        style:grid-column="span {cards}"
        style:--main={PAINTS[colour].main}
        style:--cards={cards}
        style:color={PAINTS[colour].ink}
      >
        <ColourSymbol {colour} bare />
      </span>
    {/each}
    {#each { length: Math.max(0, target - count) }, place (place)}<i></i>{/each}
  </span>
  <span class="count">
    <b>{count}</b>{#if goal}<small>/{target}</small>{/if}
  </span>
</span>

<style>
  .pile {
    display: flex;
    align-items: center;
    gap: 0.25em;
    min-width: 0;
  }
  .track {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / repeat(var(--places), minmax(0, 1fr));
    gap: 1px;
    min-width: 0;
    height: var(--track, 1em);
    padding: 0.125em;
    border-radius: 0.45em;
    background: light-dark(#12284c, #06132b);
    forced-color-adjust: none;
  }
  .run {
    --sign: min(80cqh, 95cqw);
    display: grid;
    place-items: center;
    container-type: size;
    border-radius: 0.3em;
    /* One notch for each card. */
    background:
      linear-gradient(90deg, #0003 1px, transparent 0) -1px 0 / calc((100% + 1px) / var(--cards)) 100%,
      var(--main);
  }
  .head-start {
    --main: #b4c0d2;
    color: #12284c;
  }
  .head-start :global(svg) {
    width: var(--sign);
    height: var(--sign);
  }
  i {
    place-self: center;
    width: min(0.34em, 70%);
    aspect-ratio: 1;
    border-radius: 50%;
    background: #7f9cc4;
  }
  .count {
    min-width: 1.1em;
    line-height: 1;
    text-align: center;
    white-space: nowrap;
  }
  b {
    font-size: 1.125em;
    font-weight: 650;
  }
  small {
    color: var(--reef-ink-soft);
    font-size: 0.8em;
  }
</style>
