<!-- One game of a player: against whom, and how it stands or ended. -->
<script lang="ts">
  import { session } from '../../api/session.svelte';
  import { tables } from '../../api/tables.svelte';
  import { secondsLeft } from '../../api/time-left';
  import { now } from '../../api/time.svelte';
  import { waitsForMe } from '../../api/waiting';
  import { durationParts, list } from '../../i18n/format';
  import Avatar from '../../ui/Avatar.svelte';
  import Row from '../../ui/Row.svelte';
  import { t } from '../messages.yaml';
  import { formatPoints, shortRoundName, type Match, type Tournament } from '../tournament';

  interface Props {
    tournament: Tournament;
    match: Match;
    playerId: string;
    /** Whether to name that player too, unless it is me. */
    named?: boolean;
  }

  let { tournament, match, playerId, named = false }: Props = $props();
  const seat = $derived(match.seats.find(({ player }) => player.id === playerId));
  const rivals = $derived(match.seats.filter((other) => other !== seat));
  const names = $derived(list(rivals.map(({ player }) => player.name)));
  const table = $derived(tables.get(match.table_id ?? ''));
  const calls = $derived(match.status === 'playing' && table && waitsForMe(table));

  const state = $derived.by(() => {
    if (match.status === 'playing') {
      const seconds = table && calls ? secondsLeft(table, now()) : null;
      return seconds === null ? t.game.playing : t.left(durationParts(seconds));
    }
    if (!seat?.place) return t.game.void;
    if (seat.by_stand_in) return t.byStandIn;
    const [rival, another] = rivals;
    if (another || !rival?.place) return t.game.place({ place: seat.place, of: match.seats.length });
    const scores = { own: seat.score ?? 0, other: rival.score ?? 0 };
    return t.game[seat.place < rival.place ? 'won' : seat.place > rival.place ? 'lost' : 'drawn'](scores);
  });
</script>

<Row
  title={named && playerId !== session.me?.id
    ? t.game.versus({ name: seat?.player.name ?? '', names })
    : names}
  detail={tournament.format === 'night' ? `${shortRoundName(tournament, match.round)} · ${state}` : state}
  href={match.table_id ? `/tables/${match.table_id}` : undefined}
>
  {#snippet lead()}<Avatar avatar={rivals[0]?.player.avatar} />{/snippet}
  {#if calls}
    <b class="turn">{t.game.yourTurn}</b>
  {:else if seat && seat.points !== null}
    <b>+{formatPoints(seat.points)}</b>
  {/if}
</Row>

<style>
  .turn {
    padding: 2px 10px;
    border-radius: var(--radius-m);
    background: var(--gold);
    color: var(--on-gold);
    font-size: var(--text-s);
  }
</style>
