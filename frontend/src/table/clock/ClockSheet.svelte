<!-- The table's pace, and all that a player can ask of its clock. -->
<script lang="ts">
  import type { Table } from '../../api/client';
  import { allows } from '../../api/courtesies';
  import { isShared, lateNames, mySeats, otherPeople, people, who } from '../../api/seats';
  import { now } from '../../api/time.svelte';
  import { duration, longDay, longTime } from '../../i18n/format';
  import { peopleParts, personParts } from '../../i18n/parts';
  import Remind from '../../notices/Remind.svelte';
  import AwayControl from '../../people/away/AwayControl.svelte';
  import { t as absence } from '../../people/away/messages.yaml';
  import Note from '../../ui/Note.svelte';
  import Row from '../../ui/Row.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { toast } from '../../ui/toast.svelte';
  import { giveMoreTime, nudge, setAutopilot, wantPause } from '../requests';
  import { t } from './messages.yaml';

  let { table, onclose }: { table: Table; onclose: () => void } = $props();

  const mine = $derived(mySeats(table));
  const late = $derived(lateNames(table));
  const turn = $derived(table.turn_seconds && duration(table.turn_seconds, 'long'));
  const hasOthers = $derived(otherPeople(table).length > 0);
  const mayPause = $derived(allows(table, 'pause') && !table.frozen);
  const handed = $derived(
    table.frozen ? [] : mine.filter(({ autopilot }) => autopilot || allows(table, 'autopilot')),
  );
  const pausing = $derived(table.paused || mine.some(({ wants_pause }) => wants_pause));

  /** Closes the sheet once the server has agreed, so that the table shows the outcome. */
  async function closeAfter(request: Promise<unknown>, done?: string) {
    await request;
    onclose();
    if (done) toast(done);
  }
</script>

<Sheet title={t.clock} {onclose}>
  <Note icon="clock">
    <b>{turn ? t.pace({ turn }) : t.noClock}</b>
    {#if table.deadline && Date.parse(table.deadline) - now() > 600_000}
      {t.endsAt({ when: longTime(table.deadline) })}
    {/if}
    {#if turn}{table.on_timeout === 'resign' ? t.lateResigns : t.lateStandIn}{/if}
  </Note>
  {#if table.frozen}<Note icon="pause" tone="good">{t.frozen}</Note>{/if}
  {#each people(table) as { seat, away_until } (seat)}
    {#if away_until && allows(table, 'holiday') && Date.parse(away_until) > now()}
      <Note icon="calendar" tone="good">
        {absence.away({ ...personParts(who(table, seat)), when: longDay(away_until) })}
      </Note>
    {/if}
  {/each}
  {#if mine.length && (late.length || mayPause || handed.length)}
    <div class="card">
      {#if late.length}
        {#if turn && table.deadline && allows(table, 'more_time')}
          <Row
            icon="plus"
            title={t.moreTime(peopleParts(late))}
            detail={t.moreTimeHelp({ turn })}
            onclick={() => closeAfter(giveMoreTime(table))}
          />
        {/if}
        <Row
          icon="bell"
          title={t.nudge(peopleParts(late))}
          detail={t.nudgeHelp}
          onclick={() => closeAfter(nudge(table), t.nudged(peopleParts(late)))}
        />
        <Remind row names={late} {table} />
      {/if}
      {#if mayPause && pausing}
        <Row
          icon="play"
          title={table.paused ? t.resume : t.withdrawPause}
          onclick={() => closeAfter(wantPause(table, false))}
        />
      {:else if mayPause}
        <Row
          icon="pause"
          title={hasOthers ? t.proposePause : t.pause}
          detail={hasOthers ? t.pauseHelp : undefined}
          onclick={() => closeAfter(wantPause(table, true))}
        />
      {/if}
      {#each handed as { seat, autopilot } (seat)}
        {const name = $derived(isShared(table) ? who(table, seat) : null)}
        <Row
          icon="bot"
          title={autopilot ? t.takeBackFor(personParts(name)) : t.handOver(personParts(name))}
          detail={autopilot ? undefined : t.handOverHelp}
          onclick={() => closeAfter(setAutopilot(table, seat, !autopilot))}
        />
      {/each}
    </div>
  {/if}
  {#if mine.length && hasOthers && (table.turn_seconds ?? 0) >= 86_400}
    {#if allows(table, 'holiday')}<div class="card"><AwayControl /></div>{:else}<p class="muted">
        {t.noHoliday}
      </p>{/if}
  {/if}
</Sheet>
