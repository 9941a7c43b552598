<!--
  The shrimp that gives tips. While `hidden` it keeps its space, so that the deck does not move during an
  animation.
-->
<script lang="ts">
  import { politeUnlessSpoken } from '../../../device/narration.svelte';
  import Shrimp from '../art/Shrimp.svelte';
  import type { Tip } from './tips';
  import { t } from './tips.messages.yaml';

  const { tip, hidden = false }: { tip: Tip | null; hidden?: boolean } = $props();
  let hadRoom = false;
  const roomy = $derived.by(() => (hadRoom = hidden ? hadRoom : tip !== null));
</script>

<div class={['coach', { roomy }]} role="status" aria-live={politeUnlessSpoken()} aria-label={t.tip}>
  {#if tip && !hidden}
    <span class="shrimp"><Shrimp colour="orange" mood={tip.mood} halo /></span>
    {#key tip.text}<p>{tip.text}</p>{/key}
  {/if}
</div>

<style>
  .coach {
    display: flex;
    align-items: center;
    gap: 0.4em;
  }
  .roomy {
    min-height: 4.3em;
    padding-top: 0.35em;
  }
  .shrimp {
    display: grid;
    flex: none;
    width: 3.3em;
  }
  p {
    position: relative;
    padding: 0.45em 0.7em;
    border-radius: 0.9em;
    background: #fff3c4;
    box-shadow: 0 0.15em 0.4em #06132b33;
    color: var(--reef-night);
    font-size: 0.9em;
    line-height: 1.18;
    transform-origin: left;
    animation: speak 220ms var(--ease);
  }
  p::before {
    content: '';
    position: absolute;
    top: calc(50% - 0.4em);
    left: -0.3em;
    width: 0.8em;
    height: 0.8em;
    background: inherit;
    rotate: 45deg;
  }
  /* In a low board, a tip is no higher than a banner. */
  @container (max-height: 33em) {
    .coach {
      gap: 0.3em;
    }
    .roomy {
      min-height: 2.75em;
      padding-top: 0.125em;
    }
    .shrimp {
      width: 1.9em;
    }
    p {
      padding: 0.2em 0.55em;
      font-size: 0.8em;
      line-height: 1.08;
    }
  }
  @container (max-width: 15em) {
    .coach {
      flex-direction: column-reverse;
    }
    .shrimp {
      width: 5em;
    }
    p::before {
      top: calc(100% - 0.5em);
      left: calc(50% - 0.4em);
    }
  }
  @keyframes speak {
    from {
      scale: 0.85;
    }
  }
</style>
