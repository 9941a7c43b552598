<!-- An overlay on the board: the flying cards, and the word that pops up where they land. -->
<script lang="ts">
  import CardFace from '../art/CardFace.svelte';
  import type { Animator } from './animator.svelte';

  const { animator }: { animator: Animator } = $props();
</script>

<div class="effects" aria-hidden="true">
  {#each animator.flyers as colour, index (index)}
    <div class="flyer" data-flyer><CardFace {colour} /></div>
  {/each}
  {#if animator.burst}
    {#key animator.burst}
      <b
        class={['burst', { good: animator.burst.good }]}
        style:--x="{animator.burst.x}px"
        style:top="{animator.burst.y}px"
      >
        {animator.burst.text}
      </b>
    {/key}
  {/if}
</div>

<style>
  .effects {
    position: absolute;
    inset: 0;
    z-index: 5;
    overflow: hidden;
    pointer-events: none;
  }
  .flyer {
    position: absolute;
    top: 0;
    left: 0;
    width: 3.2em;
    height: 4.48em;
    border-radius: 0.35em;
    box-shadow: 0 0.2em 0.5em #06132b66;
    opacity: 0;
  }
  .burst {
    position: absolute;
    left: clamp(2.6em, var(--x), 100% - 2.6em);
    padding: 0.15em 0.55em;
    border: 0.11em solid var(--reef-night);
    border-radius: 0.6em;
    background: #fff;
    box-shadow: 0 0.14em 0 var(--reef-night);
    color: var(--reef-night);
    font-size: 1.25em;
    font-weight: 700;
    white-space: nowrap;
    translate: -50% -50%;
    rotate: -6deg;
    animation: burst 300ms cubic-bezier(0.3, 1.8, 0.5, 1);
  }
  .good {
    background: var(--reef-gold);
  }
  @keyframes burst {
    from {
      scale: 0.2;
    }
  }
</style>
