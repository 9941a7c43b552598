/** Requests that several of a club's screens make. */
import { api, at, unwrap } from '../api/client';
import type { Club } from '../api/clubs.svelte';

export function about(id: string, player_id: string) {
  return { params: { path: { id, player_id } } };
}

/** Gives the club, or null if an organiser must approve first. */
export async function addProfile(code: string, profile_id: string): Promise<Club | null> {
  const answer = await unwrap(
    api.POST('/api/v1/club-invites/{code}/accept/', { params: { path: { code } }, body: { profile_id } }),
  );
  return 'role' in answer ? answer : null;
}

export function replaceLink(id: string): Promise<Club> {
  return unwrap(api.POST('/api/v1/clubs/{id}/invite-code/', at(id)));
}

export async function removeMember(id: string, playerId: string): Promise<void> {
  await unwrap(api.DELETE('/api/v1/clubs/{id}/members/{player_id}/', about(id, playerId)));
}
