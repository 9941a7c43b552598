<!-- The mantis shrimp. It fills its box, in HTML or in SVG. -->
<script lang="ts" module>
  export type Mood = 'ready' | 'sly' | 'cheer' | 'oops';
</script>

<script lang="ts">
  import type { Colour } from '../cards';
  import { NIGHT, PAINTS } from './palette';

  /** `halo` adds a light outline, for dark backgrounds. */
  const { colour, mood = 'ready', halo = false }: { colour: Colour; mood?: Mood; halo?: boolean } = $props();
  const paint = $derived(PAINTS[colour]);

  // From the tail to the chest: x, y, tilt, height.
  const PLATES = [
    [97, 89, -48, 19],
    [89, 95, -26, 23],
    [79, 98, -6, 26],
    [68, 97, 16, 29],
    [58, 92, 40, 32],
  ] as const;
  // Per arm: its path, then the club's x, y and tilt.
  const ARMS: Record<Mood, [string, number, number, number][]> = {
    ready: [
      ['M33 70 20 82 16 68', 16, 63, -12],
      ['M62 72 72 80 73 68', 73, 63, 10],
    ],
    sly: [
      ['M33 70 24 76 16 72', 13, 70, -70],
      ['M62 72 70 84 60 80', 56, 77, -55],
    ],
    cheer: [
      ['M33 68 18 68 13 56', 12, 51, -16],
      ['M63 68 80 68 85 56', 86, 51, 16],
    ],
    oops: [
      ['M33 70 22 76 22 84', 22, 88, 190],
      ['M63 70 76 70 72 60', 70, 55, -25],
    ],
  };
  const gaze = $derived({ ready: [1.5, 1], sly: [-3, 2.5], cheer: [0, -1], oops: [0, 1] }[mood]);
</script>

<svg class={{ halo }} viewBox="-1 -3 124 124" aria-hidden="true">
  <g stroke={NIGHT} stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round" fill={paint.main}>
    <path d="M46 36C45 22 47 11 41 4M51 36c2-13 0-24 6-32" fill="none" stroke-width="1.6" />
    <path d="m50 100-6 10h-4m20-4-3 9h-4m18-6-1 7h-4m17-7 2 6h-4" fill="none" />
    {#each [-22, 46, 12] as tilt (tilt)}
      <g transform="translate(98 87) rotate({tilt})">
        <path d="M0 0C-10-10-9-26 0-28 9-26 10-10 0 0z" fill={paint.accent} />
        <circle cy="-19" r="3.4" fill="#fff" stroke="none" />
        <circle cy="-19" r="1.7" fill={paint.deep} stroke="none" />
      </g>
    {/each}
    {#each PLATES as [x, y, tilt, height] (x)}
      <g transform="translate({x} {y}) rotate({tilt})">
        <rect x="-9" y={-height / 2} width="18" {height} rx="8" />
        <path d="M4 {5 - height / 2}v5" stroke={paint.light} />
      </g>
    {/each}
    {#each ['translate(33 45) rotate(-62)', 'translate(63 45) rotate(62)'] as transform (transform)}
      <g {transform}>
        <path d="M0 2C-8-6-7-21 0-24 7-21 8-6 0 2z" fill={paint.accent} />
        <path d="M0-4v-13" stroke="#fff" stroke-width="1.6" />
      </g>
    {/each}
    <path d="m41 42-5-16M55 42l6-17" stroke-width="9.5" />
    <path d="m41 42-5-16M55 42l6-17" stroke={paint.main} stroke-width="4.8" />
    <path d="M28 55c0-13 8-19 20-19s20 6 20 19c0 9-2 14-2 24 0 12-6 20-15 20-13 0-20-11-21-24z" />
    <path d="M38 70q10-5 20 0c2 12 1 24-7 24s-13-11-13-24z" fill={paint.light} stroke="none" />
    <path d="M40 77q9 3 17 0M43 85q7 3 13 0" fill="none" stroke={paint.deep} stroke-width="1.5" />
    <path d="M35 55h.1M61 55h.1" stroke={paint.light} stroke-width="6" opacity="0.7" />
    {#if mood === 'cheer'}
      <path d="M39 49h18c0 9-4 14-9 14s-9-5-9-14z" fill={NIGHT} />
      <path d="M43 60q5-6 10 0-5 4-10 0z" fill="#ff8a9b" stroke="none" />
    {:else if mood === 'oops'}
      <ellipse cx="48" cy="56" rx="3.5" ry="4.5" fill={NIGHT} />
    {:else if mood === 'sly'}
      <path d="M40 54q9 6 17-4" fill="none" />
    {:else}
      <path d="M39 50q9 3 18-1c-1 12-16 13-18 1z" fill="#fff" />
    {/if}
    {#each [[34, 22, -8], [63, 21, 8]] as const as [x, y, tilt] (x)}
      <g transform="translate({x} {y}) rotate({tilt})">
        <ellipse rx="11.5" ry="13" fill="#fff" />
        <g transform="translate({gaze[0]} {gaze[1]})" stroke="none">
          <circle r={mood === 'oops' ? 4.5 : 7} fill="#17b3c1" />
          <circle r={mood === 'oops' ? 2.5 : 4.4} fill={NIGHT} />
          <circle cx="-2" cy="-2.5" r="2" fill="#fff" />
        </g>
        {#if mood === 'sly'}
          <path d="M-11.5-1a11.5 12 0 0 1 23 0z" />
        {:else if mood === 'ready'}
          <path d="M-10.2-6a11.5 13 0 0 1 20.4 0z" transform="rotate({-tilt * 2})" />
        {/if}
      </g>
    {/each}
    {#each ARMS[mood] as [d, x, y, tilt] (d)}
      <path {d} fill="none" stroke-width="9" />
      <path {d} fill="none" stroke={paint.main} stroke-width="4.4" />
      <g transform="translate({x} {y}) rotate({tilt})">
        <path d="M-6 9C-13 2-11-11 0-11S13 2 6 9q-6 3-12 0z" fill={paint.accent} />
        <path d="M-5.5-2q0-4 4-5" fill="none" stroke="#fff" stroke-width="2" />
        <path d="M-6 6q6 2 12 0" fill="none" stroke-width="1.5" />
      </g>
    {/each}
  </g>
</svg>

<style>
  .halo {
    --halo: light-dark(transparent, #bfeaff);
    overflow: visible;
    filter: drop-shadow(0 0 0.6px var(--halo)) drop-shadow(0 0 0.6px var(--halo));
  }
</style>
