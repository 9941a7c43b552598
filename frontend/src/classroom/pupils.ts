import { api, at, unwrapAll, type Schema } from '../api/client';
import { language } from '../i18n/language';

/** The club's profiles, by name. */
export async function fetchPupils(id: string): Promise<Schema<'Person'>[]> {
  const members = await unwrapAll(api.GET('/api/v1/clubs/{id}/members/', at(id)));
  return members
    .filter(({ keeper_id }) => keeper_id)
    .map(({ player }) => player)
    .sort((one, other) => one.name.localeCompare(other.name, language()));
}
