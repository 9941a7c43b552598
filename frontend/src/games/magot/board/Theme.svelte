<!-- The board's wooden background, and its colours in the light and dark themes. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div class="tavern">{@render children()}</div>

<style>
  .tavern {
    --wood: light-dark(#e2b579, #3d2415);
    --candle: light-dark(rgb(255 244 214 / 55%), rgb(255 170 70 / 20%));
    --corners: light-dark(rgb(120 60 10 / 22%), rgb(8 3 0 / 55%));
    --on-wood: light-dark(#2a1505, #f8e7c3);
    --felt: light-dark(#1f7350, #14503e);
    --felt-edge: light-dark(#124b35, #092c23);
    --on-felt: #fff4d6;
    --brass: #dcae4e;
    --brass-light: #fbe6a6;
    --brass-dark: #7d5714;
    --on-brass: #2e1c02;
    --paper: light-dark(#fdf4dc, #23150c);
    --paper-edge: light-dark(#9b7335, #8a6527);
    --on-paper: light-dark(#2f1c0b, #f8e7c3);
    --faint: light-dark(#6b4e28, #cdb385);
    --wine: light-dark(#8a1f2e, #a52a3a);
    --well: light-dark(rgb(70 32 4 / 16%), rgb(0 0 0 / 32%));
    --ring: light-dark(#7c1f2b, #ffe08a);
    --hint: light-dark(#0b5cad, #7cc4ff);

    width: 100%;
    height: 100%;
    overflow: hidden auto;
    background:
      radial-gradient(ellipse at 50% 40%, var(--candle), transparent 55%, var(--corners)),
      url('../art/wood.svg') 0 0 / max(600px, 60cqw),
      var(--wood);
    color: var(--on-wood);
  }
</style>
