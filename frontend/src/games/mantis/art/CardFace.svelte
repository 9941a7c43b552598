<script lang="ts">
  import type { Colour } from '../cards';
  import { faceImage, type Mood } from './drawings';

  const { colour, mood }: { colour: Colour; mood?: Mood } = $props();
</script>

<img src={faceImage(colour, mood)} alt="" />

<style>
  img {
    display: block;
    width: 100%;
    height: 100%;
    aspect-ratio: 100 / 140;
    pointer-events: none;
  }
</style>
