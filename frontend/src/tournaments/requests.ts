/** The routes of one tournament. */
import { api, at, unwrap, unwrapAll } from '../api/client';
import type { paths } from '../api/schema';
import type { Match, Standing, Tournament } from './tournament';

type MatchQuery = paths['/api/v1/tournaments/{id}/tables/']['get']['parameters']['query'];

/** Above this, a season has no cross-table, and each player's games open from the standings. */
export const MOST_IN_CROSS_TABLE = 16;

export interface Overview {
  tournament: Tournament;
  standings: Standing[];
  /** A night's current round; a season's games, or only mine if it has no cross-table. */
  matches: Match[];
}

export function fetchTournament(id: string): Promise<Tournament> {
  return unwrap(api.GET('/api/v1/tournaments/{id}/', at(id)));
}

export function fetchStandings(id: string): Promise<Standing[]> {
  return unwrapAll(api.GET('/api/v1/tournaments/{id}/standings/', at(id)));
}

export function fetchMatches(id: string, query: MatchQuery): Promise<Match[]> {
  return unwrapAll(api.GET('/api/v1/tournaments/{id}/tables/', { params: { path: { id }, query } }));
}

export async function fetchOverview(id: string): Promise<Overview> {
  const [tournament, standings] = await Promise.all([fetchTournament(id), fetchStandings(id)]);
  const { format, round } = tournament;
  const mine = format === 'season' && standings.length > MOST_IN_CROSS_TABLE;
  return { tournament, standings, matches: round ? await fetchMatches(id, { round, mine }) : [] };
}

export function enter(id: string, player_ids: string[]): Promise<Tournament> {
  return unwrap(api.POST('/api/v1/tournaments/{id}/entrants/', { ...at(id), body: { player_ids } }));
}

export async function fetchMemberIds(clubId: string): Promise<string[]> {
  const members = await unwrapAll(api.GET('/api/v1/clubs/{id}/members/', at(clubId)));
  return members.map(({ player }) => player.id);
}
