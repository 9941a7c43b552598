<!-- A line of the day's results, which opens on how that game went beside mine. -->
<script lang="ts">
  import type { Schema } from '../api/client';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import Icon from '../ui/Icon.svelte';
  import { signed } from './day';
  import LinesChart from './LinesChart.svelte';
  import { t } from './messages.yaml';
  import Place from './Place.svelte';

  interface Props {
    name: string;
    avatar: string;
    place?: number | null;
    notes: string[];
    margins: number[];
    /** Mine, if I played the same deal and this is another's line. */
    mine?: number[] | null;
    fork?: Schema<'Fork'> | null;
    tableId?: string | null;
    isMe?: boolean;
    isPar?: boolean;
    startsOpen?: boolean;
  }

  let {
    name,
    avatar,
    place,
    notes,
    margins,
    mine,
    fork,
    tableId,
    isMe = false,
    isPar = false,
    startsOpen = false,
  }: Props = $props();
  let toggled = $state<boolean>();
  const open = $derived(toggled ?? startsOpen);

  const comparison = $derived(!mine ? [] : [fork ? t.forkShort({ turn: fork.turn }) : t.sameLineShort]);
  const did = ({ move, cards: count }: Schema<'DailyMove'>) =>
    move === 'score' ? t.scored({ count }) : t.stole({ count });
</script>

<li class={{ me: isMe }}>
  <button aria-expanded={open} onclick={() => (toggled = !open)}>
    <Place {place} />
    <Avatar {avatar} size={36} />
    <span class="words">
      <b><bdi>{name}</bdi></b>
      {#each [...notes, ...comparison] as note (note)}<span class="muted">{note}</span>{/each}
    </span>
    <b class="margin">{signed(margins.at(-1) ?? 0)}</b>
    <Icon name={open ? 'up' : 'down'} size={16} />
  </button>
  {#if open}
    <div class="stack">
      <LinesChart
        mine={mine ?? []}
        theirs={margins}
        fork={fork?.turn}
        label={(mine ? t.chart : t.chartAlone)({ name, par: isPar })}
      />
      {#if fork}
        <p>{t.fork({ turn: fork.turn, colour: fork.colour })}</p>
        <dl>
          <div class="mine">
            <dt>{t.you}</dt>
            <dd>{did(fork.mine)}</dd>
          </div>
          <div class="theirs">
            <dt><bdi>{name}</bdi></dt>
            <dd>{did(fork.theirs)}</dd>
          </div>
        </dl>
      {:else if mine}
        <p>{t.sameLine}</p>
      {/if}
      {#if tableId && fork}
        <!-- Entry 1 is the start, and each turn has two. -->
        <Button small icon="play" href="/tables/{tableId}/replay?seq={2 * fork.turn - 1}">
          {t.replayFromFork({ turn: fork.turn })}
        </Button>
      {:else if tableId}
        <Button small icon="play" href="/tables/{tableId}/replay">{t.replay}</Button>
      {/if}
    </div>
  {/if}
</li>

<style>
  .me {
    background: var(--warn-soft);
  }
  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    padding: var(--space-2) var(--space-3);
    text-align: start;
    outline-offset: -3px;
  }
  .words {
    display: grid;
    flex: 1;
    min-width: 0;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .margin {
    font-size: var(--text-l);
    font-weight: 800;
  }
  .stack {
    gap: var(--space-2);
    padding: var(--space-1) var(--space-4) var(--space-4);
  }
  p {
    font-size: 0.9375rem;
    text-align: center;
  }
  dl {
    display: flex;
    gap: var(--space-2);
    margin: 0;
    font-size: var(--text-s);
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  dl div {
    flex: 1;
    padding-top: var(--space-1);
    border-top: 3px solid var(--accent);
  }
  dl .theirs {
    border-top: 3px dashed var(--focus);
  }
  dt {
    font-weight: 750;
  }
  dd {
    margin: 0;
  }
</style>
