<!-- On Home: several of my running tables of one tournament, as one card. -->
<script lang="ts">
  import type { Table } from '../api/client';
  import { secondsLeft } from '../api/time-left';
  import { now } from '../api/time.svelte';
  import { waitsForMe } from '../api/waiting';
  import { gameName } from '../games/registry';
  import { durationParts } from '../i18n/format';
  import { t } from './messages.yaml';
  import { fullName } from './names.svelte';
  import LinkCard from './parts/LinkCard.svelte';

  /** `first` is the most urgent. Either all of them wait for me, or none does. */
  let { first, count }: { first: Table; count: number } = $props();
  const calls = $derived(waitsForMe(first));
  const seconds = $derived(calls && first.deadline ? secondsLeft(first, now()) : null);
  const game = $derived(gameName(first.game));
</script>

<LinkCard
  href={calls ? `/tables/${first.id}` : `/tournaments/${first.tournament_id}`}
  game={first.game}
  title={fullName(first.tournament_id ?? '')}
  text={calls ? t.turns({ count }) : first.frozen ? t.frozen : t.card.waiting({ count })}
  detail={seconds === null ? game : `${game} · ${t.left(durationParts(seconds))}`}
  {calls}
/>
