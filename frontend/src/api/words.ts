import { words } from '../i18n/format';

export const t = words({
  en: {
    offline: 'The server can’t be reached. Check your connection and try again.',
    unavailable: 'The server isn’t answering just now. Try again in a moment.',
    tooLate: 'Your move came too late: the game had moved on.',
  },
  fr: {
    offline: 'Impossible de joindre le serveur. Vérifie ta connexion et réessaie.',
    unavailable: 'Le serveur ne répond pas pour le moment. Réessaie dans un instant.',
    tooLate: 'Ton coup est arrivé trop tard : la partie avait déjà avancé.',
  },
});
