<!-- The host gives head starts to those who sit, those who are invited, and whoever takes a free seat. -->
<script lang="ts">
  import { api, at, unwrap, type Table } from '../api/client';
  import { Saved } from '../api/saved.svelte';
  import { namesAt } from '../api/seats';
  import { tables } from '../api/tables.svelte';
  import { freeSeatsOf } from './free-seats';
  import type { Candidate } from './head-starts';
  import HeadStarts from './HeadStarts.svelte';
  import { t } from './messages.yaml';

  let { table }: { table: Table } = $props();
  const saved = new Saved(
    () => tables.load(table.id),
    () => table,
  );
  const shown = $derived(saved.value ?? table);

  function give(whom: { seat: number } | { player_id: string }, size: number) {
    const edit = (before: Table): Table =>
      'seat' in whom
        ? {
            ...before,
            seats: before.seats.map((one) => (one.seat === whom.seat ? { ...one, head_start: size } : one)),
          }
        : { ...before, invited_head_starts: { ...before.invited_head_starts, [whom.player_id]: size } };
    void saved.change(edit, async ({ id }) => {
      const request = { ...at(id), body: { ...whom, size } };
      const changed = await unwrap(api.PUT('/api/v1/tables/{id}/head-start/', request));
      await tables.accept(changed);
      return changed;
    });
  }

  const players = $derived.by((): Candidate[] => {
    const free = freeSeatsOf(table);
    const ofSeats = shown.seats.flatMap(({ seat, kind, bot_level, head_start }) =>
      // An invited player has a line of their own.
      free.get(seat) && !table.seats[seat]?.head_start
        ? []
        : {
            name: kind === 'open' ? t.headStart.freeSeat({ seat: seat + 1 }) : (namesAt(table)[seat] ?? ''),
            level: bot_level,
            size: head_start,
            give: (size: number) => give({ seat }, size),
          },
    );
    const invited = shown.invited.map(({ id, name }) => ({
      name,
      size: shown.invited_head_starts?.[id] ?? 0,
      give: (size: number) => give({ player_id: id }, size),
    }));
    return [...ofSeats, ...invited];
  });
</script>

<HeadStarts terms={{ game: table.game, options: table.options, seats: table.seats.length }} {players} />
