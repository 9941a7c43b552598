<script lang="ts">
  import { now } from '../../api/time.svelte';
  import { dateName, signed } from '../../daily/day';
  import { gameName } from '../../games/registry';
  import { relativeTime } from '../../i18n/format';
  import { language } from '../../i18n/language';
  import { peopleParts } from '../../i18n/parts';
  import Avatar from '../../ui/Avatar.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Row from '../../ui/Row.svelte';
  import { t } from '../messages.yaml';
  import type { Entry } from './reactions';

  let { clubId, entry }: { clubId: string; entry: Entry } = $props();

  const daily = $derived(entry.kind === 'daily');
  const firsts = $derived(entry.placings.filter(({ place }) => place === 1));
  const game = $derived(gameName(entry.game));
  const href = $derived(
    daily
      ? `/clubs/${clubId}/daily?day=${entry.subject}`
      : `/${entry.kind === 'game' ? 'tables' : 'tournaments'}/${entry.subject}`,
  );
  const title = $derived.by(() => {
    const names = peopleParts(firsts.map(({ name }) => name));
    if (daily) return t.feed.best(names);
    // Seats that all resigned together are level too, and none of them has won.
    return firsts.length === entry.players ? t.feed.ended : t.feed.won(names);
  });
  const facts = $derived.by(() => {
    const when = relativeTime(entry.created_at, now());
    if (entry.kind === 'game') return [game, when];
    const players = t.feed.players({ count: entry.players });
    if (entry.kind !== 'daily') return [t.feed[entry.kind], game, players, when];
    return [t.feed.daily, dateName(entry.subject, { day: 'numeric', month: 'long' }), players];
  });
  const scores = $derived(new Intl.NumberFormat(language(), { maximumFractionDigits: 0 }));
</script>

<Row {href} {title} detail={facts.map((fact) => fact.replace(/(\d) /g, '$1\u00a0')).join(' · ')}>
  {#snippet lead()}
    <span class="winner">
      <Avatar avatar={firsts[0]?.avatar} bot={firsts[0]?.bot} size={44} />
      <span><Icon name={daily ? 'calendar' : entry.kind === 'game' ? 'star' : 'trophy'} size={12} /></span>
    </span>
  {/snippet}
</Row>
<ol class="plain-list">
  {#each entry.placings as { place, name, avatar, bot, score, head_start }, index (index)}
    <li class={{ first: place === 1 }}>
      <span class="sr-only">{t.feed.place({ place })}</span>
      <Avatar {avatar} {bot} size={22} />
      <bdi>{name}</bdi>
      <b>{daily ? signed(score) : scores.format(score)}</b>
      {#if head_start}<small>{t.feed.headStart({ size: head_start })}</small>{/if}
    </li>
  {/each}
</ol>

<style>
  .winner {
    position: relative;
    display: grid;
    flex: none;
  }
  .winner > span {
    position: absolute;
    inset: auto -5px -3px auto;
    display: grid;
    padding: 3px;
    border: 2px solid var(--surface);
    border-radius: 50%;
    background: var(--gold);
    color: var(--on-gold);
  }
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin-top: -4px;
  }
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 6px;
    max-width: 100%;
    padding: 3px 10px 3px 3px;
    border-radius: var(--radius-round);
    background: var(--sunken);
    font-size: var(--text-s);
  }
  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  small {
    flex: none;
  }
  .first {
    background: var(--warn-soft);
  }
</style>
