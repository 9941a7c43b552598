import { api, unwrap } from '../api/client';
import { session, type Me } from '../api/session.svelte';
import { preferences } from '../device/preferences.svelte';
import { language } from '../i18n/language';

/**
 * Notices follow my profile, which got English if the site lacked my language when I joined. Once the site has it,
 * the app changes by itself, and this makes the profile follow, once.
 */
export async function leaveEnglish(): Promise<void> {
  const code = language() as Me['language'];
  if (preferences.language || session.me?.language !== 'en' || code === 'en') return;
  await unwrap(api.PATCH('/api/v1/me/', { body: { language: code } }));
  preferences.language = code;
}
