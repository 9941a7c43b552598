import { list, words } from '../../i18n/format';

export const t = words({
  en: {
    home: 'My tables',
    menu: 'Menu',
    latest: 'Latest moves',
    dismiss: 'Dismiss',
    yourTurn: 'Your turn',
    turnOf: (names: string[]): string => {
      if (names.length === 1) return `${names[0]}’s turn`;
      return `Waiting for ${names.length > 2 ? `${names.length} players` : list(names)}`;
    },
    sending: 'Sending your move…',
    standInPlays: 'Your stand-in plays',
    paused: 'Paused',
    asleep: 'The table is asleep',
    over: 'Game over',
    recapping: 'Since you left…',
    skip: 'Skip',
    nextTable: (count: number): string => (count > 1 ? `Next table (${count})` : 'Next table'),
    result: 'Result',
    table: 'Table',
    notHere: 'This table isn’t here',
    notHereText:
      'It doesn’t exist, or you have no seat at it. If you played on another device, link this one to it.',
    linkDevice: 'Link this device',
    damaged: 'This table is resting',
    damagedText: 'Its data is damaged. It waits for the site’s host to mend it, and your other games go on.',
    codeFailed: 'This game could not be loaded. Check your connection and try again.',
  },
  fr: {
    home: 'Mes tables',
    menu: 'Menu',
    latest: 'Derniers coups',
    dismiss: 'Masquer',
    yourTurn: 'À toi de jouer',
    turnOf: (names) => {
      if (names.length === 1) return `À ${names[0]} de jouer`;
      return `On attend ${names.length > 2 ? `${names.length} joueurs` : list(names)}`;
    },
    sending: 'Envoi de ton coup…',
    standInPlays: 'Ton remplaçant joue',
    paused: 'En pause',
    asleep: 'La table dort',
    over: 'Partie terminée',
    recapping: 'En ton absence…',
    skip: 'Passer',
    nextTable: (count) => (count > 1 ? `Table suivante (${count})` : 'Table suivante'),
    result: 'Résultat',
    table: 'Table',
    notHere: 'Cette table n’est pas là',
    notHereText:
      'Elle n’existe pas, ou tu n’y as pas de place. Si tu jouais sur un autre appareil, relie celui-ci.',
    linkDevice: 'Relier cet appareil',
    damaged: 'Cette table est au repos',
    damagedText:
      'Ses données sont abîmées. Elle attend que l’hôte du site la répare, et tes autres parties continuent.',
    codeFailed: 'Ce jeu n’a pas pu être chargé. Vérifie ta connexion et réessaie.',
  },
});
