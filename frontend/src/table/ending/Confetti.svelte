<!-- Confetti that falls once over the screen, and lets taps through. -->
<script lang="ts">
  const COLOURS = ['#f0566a', '#ffb627', '#35b779', '#4db3f0', '#a678e8', '#f7925a'];
  const between = (low: number, high: number) => low + Math.random() * (high - low);
  const scraps = Array.from({ length: 64 }, (_, index) => ({
    colour: COLOURS[index % COLOURS.length],
    left: between(0, 100),
    drift: between(-18, 18),
    turns: between(-3, 3),
    delay: between(0, 1.1),
    seconds: between(2, 3.4),
  }));
</script>

<div class="confetti" aria-hidden="true">
  {#each scraps as scrap (scrap)}
    <i
      style:background={scrap.colour}
      style:left="{scrap.left}%"
      style:--drift="{scrap.drift}vw"
      style:--turns="{scrap.turns}turn"
      style:animation-delay="{scrap.delay}s"
      style:animation-duration="{scrap.seconds}s"
    ></i>
  {/each}
</div>

<style>
  .confetti {
    position: fixed;
    inset: 0;
    z-index: 30;
    overflow: hidden;
    pointer-events: none;
  }
  i {
    position: absolute;
    top: -20px;
    width: 9px;
    height: 15px;
    border-radius: 2px;
    animation: fall cubic-bezier(0.3, 0.2, 0.7, 0.9) both;
  }
  i:nth-child(5n) {
    height: 9px;
    border-radius: 50%;
  }
  @keyframes fall {
    to {
      transform: translate(var(--drift), calc(100vh + 40px)) rotate3d(1, 0.6, 0.8, var(--turns));
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .confetti {
      display: none;
    }
  }
</style>
