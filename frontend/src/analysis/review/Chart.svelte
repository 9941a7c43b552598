<!-- Each seat's chance to win, as bands that share the height. A slider lies over them. -->
<script lang="ts">
  import Avatar from '../../ui/Avatar.svelte';
  import Button from '../../ui/Button.svelte';
  import { percent } from '../percent';
  import { t } from './messages.yaml';
  import { chanceAt, colourOf, labelOf, moveAt, sentencesAt, type GameReview } from './review';

  let { review }: { review: GameReview } = $props();

  const players = $derived(review.setting.players.map((one) => ({ ...one, name: labelOf(review, one) })));
  const last = $derived(review.analysis.points.length - 1);
  let point = $derived(review.analysis.turning_points[0]?.point ?? 0);

  const across = (at: number) => (100 * at) / Math.max(last, 1);
  const moment = $derived(point ? t.step(moveAt(review, point)) : t.start);
  const spoken = $derived(
    [moment, ...players.map(({ seat, name }) => `${name} ${percent(chanceAt(review, point, seat))}`)].join(
      ', ',
    ),
  );

  /** How far down the band of `seat` begins. */
  function top(seat: number, at: number): number {
    const above = review.analysis.points[at]?.chances.slice(0, seat) ?? [];
    return 100 * above.reduce((sum, chance) => sum + chance, 0);
  }

  function edge(seat: number): string[] {
    return review.analysis.points.map((_, at) => `${across(at)},${top(seat, at)}`);
  }
</script>

<div class="card stack">
  <p class="muted">{t.howToRead}</p>
  <div class="frame">
    <div class="faces" aria-hidden="true">
      {#each players as { seat, avatar, bot } (seat)}
        <span style:background={colourOf(seat)}><Avatar {avatar} {bot} size={24} /></span>
      {/each}
    </div>
    <div class="plot">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {#each players as { seat } (seat)}
          <polygon points={[...edge(seat), ...edge(seat + 1).reverse()].join(' ')} fill={colourOf(seat)} />
        {/each}
        {#each players.slice(1) as { seat } (seat)}<polyline points={edge(seat).join(' ')} />{/each}
      </svg>
      <span class="cursor" style:left="{across(point)}%"></span>
      {#each review.analysis.turning_points as turn, index (turn.point)}
        <span
          class="mark"
          aria-hidden="true"
          style:left="{across(turn.point)}%"
          style:top="{14 + 24 * index}px"
        >
          {index + 1}
        </span>
      {/each}
      <input
        type="range"
        min="0"
        max={last}
        bind:value={point}
        aria-label={t.moment}
        aria-valuetext={spoken}
      />
    </div>
    <div class="axis muted" aria-hidden="true"><span>{t.start}</span><span>{t.end}</span></div>
  </div>
  <div class="stepper">
    <Button kind="quiet" icon="back" label={t.earlier} disabled={point === 0} onclick={() => (point -= 1)} />
    <b>{moment}</b>
    <Button kind="quiet" icon="next" label={t.later} disabled={point === last} onclick={() => (point += 1)} />
  </div>
  <ul class="plain-list">
    {#each players as { seat, name } (seat)}
      <li>
        <i style:background={colourOf(seat)}></i>
        <span>{name}</span>
        <b>{percent(chanceAt(review, point, seat))}</b>
      </li>
    {/each}
  </ul>
  <p class="told" aria-live="polite">{sentencesAt(review, point).join(' ')}</p>
</div>

<style>
  .frame {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-1) 3px;
  }
  .faces {
    display: grid;
    gap: 1px;
    overflow: hidden;
    border-radius: var(--radius-s) 0 0 var(--radius-s);
  }
  .faces span {
    display: grid;
    place-items: center;
    width: 30px;
  }
  .plot {
    position: relative;
    height: clamp(180px, 30vw, 240px);
  }
  .plot:has(:focus-visible) {
    outline: 3px solid var(--focus);
    outline-offset: 2px;
  }
  svg,
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
  }
  svg {
    border-radius: 0 var(--radius-s) var(--radius-s) 0;
    background: var(--sunken);
  }
  polyline {
    fill: none;
    stroke: var(--on-gold);
    stroke-linejoin: round;
    stroke-width: 1.25;
    vector-effect: non-scaling-stroke;
  }
  input {
    opacity: 0;
    cursor: ew-resize;
    touch-action: pan-y;
    appearance: none;
  }
  /* As tall as the chart, since an iPhone drags a slider only by its thumb. */
  input::-webkit-slider-thumb {
    width: 24px;
    height: 180px;
    appearance: none;
  }
  .cursor {
    position: absolute;
    inset-block: -4px;
    width: 3px;
    border-radius: 2px;
    background: var(--ink);
    box-shadow: 0 0 0 1px var(--surface);
    translate: -50%;
  }
  .mark {
    position: absolute;
    display: grid;
    place-items: center;
    width: 22px;
    height: 22px;
    border: 2px solid var(--surface);
    border-radius: 50%;
    background: var(--ink);
    color: var(--surface);
    font-size: 12px;
    font-weight: 800;
    translate: -50% -50%;
  }
  .axis,
  .stepper {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .axis {
    grid-column: 2;
  }
  .stepper {
    margin-block: calc(-1 * var(--space-2));
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 7.5rem), 1fr));
    gap: var(--space-1) var(--space-4);
  }
  li {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  i {
    flex: none;
    width: 14px;
    height: 14px;
    border-radius: 4px;
  }
  li span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  li b {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .told {
    min-height: 4.2em;
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
    font-size: 0.9375rem;
  }
</style>
