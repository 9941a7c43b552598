<!-- A player's avatar, ringed on their turn and crowned if they won. -->
<script lang="ts">
  import Avatar from '../../../ui/Avatar.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import type { Player } from '../../game';

  const { player, playing, winner }: { player: Player; playing: boolean; winner: boolean } = $props();
</script>

<span class={['portrait', { playing, gone: player.resigned }]} aria-hidden="true" data-portrait>
  <Avatar avatar={player.avatar} bot={player.bot} />
  {#if winner}
    <svg class="crown" viewBox="0 0 24 18"><path d="M3 16 1.5 4l6 5L12 2l4.5 7 6-5L21 16z" /></svg>
  {:else if player.resigned || player.autopilot}
    <span class="mark"><Icon name={player.resigned ? 'flag' : 'bot'} /></span>
  {/if}
</span>

<style>
  .portrait {
    position: relative;
    display: block;
    flex: none;
    width: var(--portrait, 1.75em);
    height: var(--portrait, 1.75em);
    border-radius: 50%;
  }
  .portrait :global(img) {
    display: block;
    width: 100%;
    height: 100%;
  }
  .playing {
    box-shadow:
      0 0 0 0.1em var(--reef-panel),
      0 0 0 0.22em var(--reef-lit);
  }
  .gone :global(img) {
    filter: grayscale(1);
  }
  .crown {
    position: absolute;
    top: -32%;
    left: -14%;
    width: 75%;
    fill: var(--reef-gold);
    stroke: var(--reef-night);
    stroke-width: 1.8;
    stroke-linejoin: round;
    rotate: -20deg;
  }
  .mark {
    position: absolute;
    right: -12%;
    bottom: -12%;
    display: grid;
    place-items: center;
    width: 60%;
    height: 60%;
    border-radius: 50%;
    background: var(--reef-ink);
    color: var(--reef-panel);
  }
  .mark :global(svg) {
    width: 75%;
    height: 75%;
  }
</style>
