<script lang="ts">
  import { gameCard } from './registry';

  let { game, size = 56 }: { game: string; size?: number } = $props();
</script>

<img src={gameCard(game)?.picture} alt="" width={size} height={size} />

<style>
  img {
    flex: none;
    border-radius: 24%;
    background: var(--felt);
  }
</style>
