<!-- The water, the light and the corals behind a scene. `--floor` is the height of the sand. -->
<script lang="ts">
  import './reef.css';
</script>

<div class="reef" aria-hidden="true">
  <svg class="rays" viewBox="0 0 100 100" preserveAspectRatio="none">
    <path d="M14 0h9L8 100H-14zM38 0h6l-4 100H24zM58 0h11l17 100H58zM84 0h5l28 100h-14z" />
  </svg>
  <svg class="shoal" viewBox="0 0 100 50">
    {#each ['8 22', '34 6', '42 32', '70 17'] as place (place)}
      <path transform="translate({place})" d="M0 5q8-9 16-1l6-4v10l-6-4Q8 14 0 5z" />
    {/each}
  </svg>
  <svg class="bank left" viewBox="0 0 160 150">
    <path class="far" d="M0 150V70q14-22 28-4 14-10 22 12 22-8 26 20 26-4 32 24 34 2 52 28z" />
    <path
      class="weed"
      d="M84 150c-14-24 8-34-2-58-5-12 0-24 6-30-2 20 14 26 8 50-3 14 4 24 0 38zM98 150c0-18 12-22 10-42 12 14 0 28 0 42z"
    />
    <path
      class="branch"
      d="M36 150v-46m0 20c-18-2-22-16-22-34m0 14-10-10m32 14c16-4 22-16 22-36m-3 18 13-8M36 104c-6-12-6-26-2-46m-2 24L21 68m12 4 12-12"
    />
    <path class="brain" d="M42 150c-2-34 46-34 44 0z" />
    <path class="groove" d="M50 144q2-12 9-8t8-4m-6 14q6-8 10-3t6-3" />
    <path class="star" d="m122 130 4 7 8 1-5 6 1 8-8-4-7 4 1-8-5-6 8-1z" />
  </svg>
  <svg class="bank right" viewBox="0 0 160 150">
    <path class="far" d="M160 150V56q-18-14-28 10-20-6-24 22-24-2-28 26-40 0-64 36z" />
    <path
      class="weed"
      d="M146 150c-14-30 6-44-4-72-6-18 0-34 8-44-3 26 14 38 8 66-3 18 4 32 0 50zM56 150c2-16-10-22-6-40 12 12 16 26 14 40z"
    />
    <path class="fan" d="M118 146C70 122 76 72 104 70q14-12 26 0c30 4 32 52-12 76z" />
    <path class="groove" d="M118 146V78m0 52L96 88m22 42 20-42m-20 50-28-30m28 30 26-28" />
    <path class="tube" d="m72 150-4-34q8-6 15 0l1 34zm14 0 2-46q8-6 16 1l-5 45zm14 0 6-26q8-3 13 3l-7 23z" />
    <path class="mouth" d="M73 117h5m15-11h6m11 20 4 1" />
  </svg>
  <svg class="bubbles" viewBox="0 0 40 100">
    <circle cx="14" cy="88" r="4" /><circle cx="26" cy="62" r="6" /><circle cx="12" cy="36" r="3" />
    <circle cx="24" cy="12" r="8" />
  </svg>
  <svg class="sand" viewBox="0 0 100 100" preserveAspectRatio="none">
    <path d="M0 3q14-5 30 0t36 1 34-2v98H0z" />
  </svg>
</div>

<style>
  .reef {
    --bank: min(44cqw, 46cqh);
    position: absolute;
    inset: 0;
    z-index: -1;
    overflow: hidden;
    container-type: size;
    border-radius: inherit;
    background: linear-gradient(var(--reef-surface), var(--reef-depth));
  }
  svg {
    position: absolute;
  }
  .rays {
    width: 100%;
    height: 80%;
    fill: var(--reef-ray);
    mask-image: linear-gradient(#000, transparent);
  }
  .shoal {
    right: 5%;
    bottom: calc(var(--floor, 1em) + var(--bank) * 0.9);
    width: calc(var(--bank) * 0.45);
    fill: var(--reef-far);
  }
  .bubbles {
    left: 5%;
    bottom: calc(var(--floor, 1em) + var(--bank) * 0.6);
    width: calc(var(--bank) * 0.22);
    fill: var(--reef-ray);
    stroke: var(--reef-bubble);
  }
  .bank {
    bottom: calc(var(--floor, 1em) * 0.92);
    width: var(--bank);
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .left {
    left: 0;
  }
  .right {
    right: 0;
  }
  .sand {
    bottom: 0;
    width: 100%;
    height: var(--floor, 1em);
    fill: var(--reef-sand);
  }
  .far {
    fill: var(--reef-far);
  }
  .weed {
    fill: var(--reef-weed);
  }
  .branch {
    fill: none;
    stroke: var(--reef-coral);
    stroke-width: 8;
  }
  .brain,
  .fan {
    fill: var(--reef-fan);
  }
  .tube {
    fill: var(--reef-sponge);
  }
  .star {
    fill: var(--reef-coral);
    stroke: var(--reef-coral);
    stroke-width: 2;
  }
  .groove {
    fill: none;
    stroke: #fff6;
    stroke-width: 2;
  }
  .mouth {
    stroke: #0004;
    stroke-width: 4;
  }
</style>
