/** A screen's tournament, kept fresh while the calling component is on the page. */
import { clubResource } from '../api/clubs.svelte';
import type { Saved } from '../api/saved.svelte';
import { fetchMatches, fetchStandings, fetchTournament, type Overview } from '../tournaments/requests';
import type { Paired } from './display.svelte';

export function overviewOf({ club_id, tournament_id: id }: Paired): Saved<Overview> {
  return clubResource(
    () => club_id,
    async () => {
      const tournament = await fetchTournament(id);
      const { round } = tournament;
      const [standings, matches] = await Promise.all([
        fetchStandings(id),
        round ? fetchMatches(id, { round }) : [],
      ]);
      return { tournament, standings, matches };
    },
  );
}
