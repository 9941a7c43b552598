<!-- A small label on a button's edge: "Hint" or "Tap again". -->
<script lang="ts">
  import Icon from '../../../ui/Icon.svelte';

  const { text, hint = false }: { text: string; hint?: boolean } = $props();
</script>

<span class={['flag', { hint }]} aria-hidden={!hint}>
  {#if hint}<Icon name="bulb" />{/if}{text}
</span>

<style>
  .flag {
    position: absolute;
    top: var(--flag-top, -0.65em);
    left: var(--flag-left, 50%);
    z-index: 3;
    display: flex;
    align-items: center;
    gap: 0.15em;
    padding: 0.1em 0.55em;
    border-radius: 1em;
    background: var(--reef-steal);
    color: var(--reef-on-action);
    font-size: 0.75em;
    font-weight: 600;
    white-space: nowrap;
    translate: -50% 0;
    pointer-events: none;
  }
  .hint {
    background: var(--reef-gold);
    box-shadow: 0 0 0 0.12em var(--reef-night);
    color: var(--reef-night);
    animation: bob 500ms 6 alternate ease-in-out;
  }
  .flag :global(svg) {
    width: 1.1em;
    height: 1.1em;
  }
  @keyframes bob {
    to {
      translate: -50% -0.3em;
    }
  }
</style>
