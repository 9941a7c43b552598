<!-- A real button under a piece's art. It is never `disabled`, so that it keeps the focus. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    kind: string;
    enabled: boolean;
    selected?: boolean;
    hinted?: boolean;
    onclick: () => void;
    children: Snippet;
  }

  let { label, kind, enabled, selected, hinted = false, onclick, children }: Props = $props();
</script>

<button
  class={{ selected, hinted }}
  type="button"
  data-piece={kind}
  aria-pressed={selected}
  aria-disabled={!enabled}
  {onclick}
>
  <span class="sr-only">{label}</span>
  <span class="art" aria-hidden="true">{@render children()}</span>
  {#if hinted}
    <svg class="pointer" viewBox="0 0 24 24" aria-hidden="true"><path d="M8 2h8v9h6L12 22 2 11h6Z" /></svg>
  {/if}
</button>

<style>
  button {
    position: relative;
    display: grid;
    place-items: center;
    width: 100%;
    min-width: 44px;
    height: 100%;
    min-height: 44px;
    padding: 0;
    border: 0;
    border-radius: 0.6em;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
  }

  button[aria-disabled='true'] {
    cursor: default;
  }

  /* Inheriting the cursor would restyle the whole drawing at each change of turn. */
  .art {
    display: grid;
    place-items: center;
    cursor: default;
    pointer-events: none;
  }

  .hinted {
    box-shadow: inset 0 0 0 0.18em var(--hint);
  }

  .selected {
    background: light-dark(rgb(255 248 225 / 75%), rgb(255 214 120 / 25%));
    box-shadow: inset 0 0 0 0.18em var(--ring);
  }

  button:focus-visible {
    z-index: 1;
    outline: 3px solid var(--on-wood);
    outline-offset: 0;
  }

  .pointer {
    position: absolute;
    top: -0.5em;
    left: calc(50% - 0.75em);
    z-index: 2;
    width: 1.5em;
    fill: var(--hint);
    stroke: var(--paper);
    stroke-linejoin: round;
    stroke-width: 2;
  }

  @media (prefers-reduced-motion: no-preference) {
    .pointer {
      animation: point 0.45s 8 alternate ease-in-out;
    }
  }

  @keyframes point {
    to {
      translate: 0 -0.3em;
    }
  }
</style>
