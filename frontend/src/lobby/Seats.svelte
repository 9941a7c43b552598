<script lang="ts">
  import { api, unwrap, type Table } from '../api/client';
  import { namesAt, type Seat } from '../api/seats';
  import { tables } from '../api/tables.svelte';
  import { peopleParts } from '../i18n/parts';
  import Avatar from '../ui/Avatar.svelte';
  import Button from '../ui/Button.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import Note from '../ui/Note.svelte';
  import Row from '../ui/Row.svelte';
  import Section from '../ui/Section.svelte';
  import { freeSeatsOf } from './free-seats';
  import FreeSeat from './FreeSeat.svelte';
  import LobbyHeadStarts from './LobbyHeadStarts.svelte';
  import { t } from './messages.yaml';
  import { followSeatNotices } from './seat-notices.svelte';
  import { seat as fill } from './seating';
  import SeatPicker from './SeatPicker.svelte';

  let { table }: { table: Table } = $props();
  let picking = $state(false);
  let removing = $state.raw<Seat | null>(null);
  const notices = followSeatNotices(() => table.id);

  const open = $derived(table.seats.filter(({ kind }) => kind === 'open'));
  const beyondSeats = $derived(table.invited.slice(open.length).map(({ name }) => name));

  const nameOf = ({ seat }: Seat) => namesAt(table)[seat] ?? '';
  const isMine = ({ seat }: Seat) => table.your_seats.includes(seat);
  const removable = (seat: Seat) => (isMine(seat) ? seat.kind === 'local' : table.is_host);

  function roles(seat: Seat): (string | false)[] {
    if (seat.bot_level) return [t.bots[seat.bot_level]];
    if (seat.kind === 'local') return [isMine(seat) ? t.onThisPhone : t.sharesPhone];
    return [isMine(seat) && t.you, seat.program && t.program, seat.player_id === table.host && t.host];
  }

  function describe(seat: Seat): string {
    const wins = table.series && t.wins({ count: table.series.wins[seat.seat] ?? 0 });
    const ahead = seat.head_start && t.headStart.ofSeat({ size: seat.head_start });
    return [...roles(seat), ahead, wins].filter(Boolean).join(' · ');
  }

  async function remove({ seat }: Seat) {
    const params = { path: { id: table.id, seat } };
    await tables.accept(await unwrap(api.DELETE('/api/v1/tables/{id}/seats/{seat}/', { params })));
  }
</script>

<Section title={table.series ? t.seatsInSeries({ number: table.series.games + 1 }) : t.seats}>
  <div class="card">
    {#each table.seats as seat (seat.seat)}
      {#if seat.kind === 'open'}
        {const invited = $derived(freeSeatsOf(table).get(seat.seat))}
        <FreeSeat
          seat={seat.seat}
          {invited}
          headStart={(invited && table.invited_head_starts?.[invited.id]) || seat.head_start}
          onchoose={() => (picking = true)}
        />
      {:else}
        <Row title={nameOf(seat)} detail={describe(seat)}>
          {#snippet lead()}<Avatar avatar={seat.avatar} bot={seat.kind === 'bot'} />{/snippet}
          {#if removable(seat)}
            <Button
              kind="quiet"
              icon="close"
              label={t.remove({ name: nameOf(seat) })}
              onclick={() => (seat.kind === 'human' ? (removing = seat) : remove(seat))}
            />
          {/if}
        </Row>
      {/if}
    {/each}
  </div>
  {#if beyondSeats.length}<p class="muted">{t.invitedNames(peopleParts(beyondSeats))}</p>{/if}
  {#if table.is_host}<LobbyHeadStarts {table} />{/if}
  {#each notices.all as { id, title, body } (id)}<Note tone="warn"><b>{title}.</b> {body}</Note>{/each}
</Section>

{#if picking}
  <SeatPicker
    clubId={table.club_id}
    taken={[
      ...table.seats.flatMap(({ player_id, profile_id }) => [player_id, profile_id]),
      ...table.invited.map(({ id }) => id),
    ]}
    bots={table.is_host}
    onpick={(occupant) => fill(table, occupant)}
    onclose={() => (picking = false)}
  />
{/if}
{#if removing && table.seats[removing.seat]?.player_id === removing.player_id}
  <Confirm
    danger
    title={t.remove({ name: nameOf(removing) })}
    text={t.removeText}
    action={t.removeAction}
    onconfirm={() => removing && remove(removing)}
    onclose={() => (removing = null)}
  />
{/if}
