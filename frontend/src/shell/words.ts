import { words } from '../i18n/format';

export const t = words({
  en: {
    notFound: 'Nothing here',
    notFoundText: 'This address leads nowhere. Check the link, or go back to your games.',
    home: 'My games',
    offline: 'Offline: showing what was last known',
    offlineWithMove: 'Offline: your move will be sent when the network is back',
    screenFailed: 'This screen couldn’t be loaded. Check your connection and try again.',
    rulesOf: (game: string) => `Rules of ${game}`,
    playGame: (game: string) => `Play ${game}`,
    practise: 'Practise first',
  },
  fr: {
    notFound: 'Il n’y a rien ici',
    notFoundText: 'Cette adresse ne mène nulle part. Vérifie le lien, ou retourne à tes parties.',
    home: 'Mes parties',
    offline: 'Hors ligne : voici le dernier état connu',
    offlineWithMove: 'Hors ligne : ton coup partira au retour du réseau',
    screenFailed: 'Cet écran n’a pas pu être chargé. Vérifie ta connexion et réessaie.',
    rulesOf: (game) => `Règles de ${game}`,
    playGame: (game) => `Jouer à ${game}`,
    practise: 'S’entraîner d’abord',
  },
});
