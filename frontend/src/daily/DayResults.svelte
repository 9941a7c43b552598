<!-- A day: my figures, then everyone's games with par among them, as far as I may know them. -->
<script lang="ts">
  import { session } from '../api/session.svelte';
  import { now } from '../api/time.svelte';
  import { dateTime } from '../i18n/format';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import Note from '../ui/Note.svelte';
  import Row from '../ui/Row.svelte';
  import { marksOf, myResult, type Day, type Result } from './day';
  import { openDeal } from './deals.svelte';
  import Figures from './Figures.svelte';
  import { t } from './messages.yaml';
  import Rival from './Rival.svelte';
  import ShareButton from './ShareButton.svelte';

  let { day }: { day: Day } = $props();

  const mine = $derived(myResult(day));
  const known = $derived(day.results.filter(({ margins }) => margins));
  const unknown = $derived(day.results.filter(({ margins }) => !margins));
  const isToday = $derived(now() < Date.parse(day.turns_at));
  /** Par comes after those who beat it or equalled it. */
  const beforePar = $derived(
    known.filter((one) => (one.place || one === known[0]) && (one.margin ?? 0) >= (day.par?.margin ?? 0)),
  );
  const afterPar = $derived(known.filter((one) => !beforePar.includes(one)));
  const sameDeal = (one: Result) => one !== mine && !one.own_deal && !mine?.own_deal;
  const featured = $derived(known.find((one) => sameDeal(one) && one.fork));

  const whyHidden = $derived.by(() => {
    if (day.ended) return null;
    if (mine?.finished && !unknown.some(({ finished }) => finished)) return null;
    if (mine?.finished) return mine.own_deal ? t.hiddenFromNewcomer : t.hiddenFromKeeper;
    if (mine || isToday) return t.hidden;
    return t.hiddenUntil({ time: dateTime(day.ends_at, { timeStyle: 'short' }) });
  });
</script>

{#snippet rival(one: Result)}
  <Rival
    name={one.player.name}
    avatar={one.player.avatar}
    place={one.place}
    notes={day.club_id ? marksOf(one) : []}
    margins={one.margins ?? []}
    mine={sameDeal(one) ? mine?.margins : null}
    fork={one.fork}
    tableId={one.table_id}
    isMe={one === mine}
    startsOpen={one === featured}
  />
{/snippet}

{#if mine?.finished}
  <div class="card stack">
    <Figures {day} {mine} />
    <ShareButton {day} {mine} />
  </div>
{/if}
{#if whyHidden}<Note icon="lock">{whyHidden}</Note>{/if}
{#if mine && !mine.finished && !day.ended}
  <Button kind="primary" icon="play" href="/tables/{mine.table_id}">{t.resume}</Button>
{:else if !mine && isToday && day.player_id === session.me?.id}
  <Button kind="primary" icon="play" onclick={() => openDeal(day.club_id, day.player_id)}>
    {t.playToday}
  </Button>
{/if}

{#if known.length}
  <ol class="card plain-list">
    {#each beforePar as one (one.player.id)}{@render rival(one)}{/each}
    {#if day.par}
      <Rival
        isPar
        name={t.par}
        avatar="bot"
        notes={mine ? [] : [t.parIs]}
        margins={day.par.margins}
        mine={mine?.margins}
        fork={day.par.fork}
        startsOpen={!featured && !!mine}
      />
    {/if}
    {#each afterPar as one (one.player.id)}{@render rival(one)}{/each}
  </ol>
{/if}
{#if unknown.length}
  <div class="card">
    {#each unknown as { player, finished } (player.id)}
      <Row title={player.name} detail={finished ? t.finished : t.underWay}>
        {#snippet lead()}<Avatar avatar={player.avatar} size={36} />{/snippet}
      </Row>
    {/each}
  </div>
{/if}
<p class="muted">{day.results.length ? t.marginIs : t.nobodyThatDay}</p>

<style>
  ol {
    overflow: clip;
  }
  ol > :global(li + li) {
    border-top: 1px solid var(--line);
  }
</style>
