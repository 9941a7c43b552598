<!-- The mantis shrimp. It fills the width of its box. -->
<script lang="ts">
  import type { Colour } from '../cards';
  import { shrimpImage, type Mood } from './drawings';

  /** `halo` adds a light outline, for dark backgrounds. */
  const { colour, mood = 'ready', halo = false }: { colour: Colour; mood?: Mood; halo?: boolean } = $props();
</script>

<img class={{ halo }} src={shrimpImage(colour, mood)} alt="" />

<style>
  img {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    pointer-events: none;
  }
  .halo {
    --halo: light-dark(transparent, #bfeaff);
    filter: drop-shadow(0 0 0.6px var(--halo)) drop-shadow(0 0 0.6px var(--halo));
  }
</style>
