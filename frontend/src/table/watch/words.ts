import { words } from '../../i18n/format';

export const t = words({
  en: {
    link: 'Watch link',
    linkIsOpen: 'Anyone with the link can watch.',
    linkText:
      'Open it on a TV, or send it to someone who wants to watch. They see the table live, but nobody’s secrets and no messages.',
    shareReplay: 'Share this game',
    replayText: 'Anyone with the link can replay this game. They see the players’ names, but no messages.',
    create: 'Make a link',
    revoke: 'Turn the link off',
    revoked: 'The link no longer works.',
    qr: 'QR code of the link',
    watching: 'Watching',
    home: 'Tablée',
    fullScreen: 'Full screen',
    scan: 'Watch on your phone',
    closed: 'This link doesn’t work',
    closedText: 'The players turned it off, or it was not copied whole. Ask them for a new one.',
    playToo: 'Play a game yourself',
    notStarted: 'The game hasn’t started',
    notStartedText: 'It will show here as soon as everyone is seated.',
    cancelled: 'This table was cancelled',
  },
  fr: {
    link: 'Lien pour regarder',
    linkIsOpen: 'Qui a le lien peut regarder.',
    linkText:
      'Ouvre-le sur une télé, ou envoie-le à qui veut regarder. On y voit la table en direct, sans les secrets ni les messages.',
    shareReplay: 'Partager cette partie',
    replayText:
      'Qui a le lien peut revoir cette partie. On y voit les noms des joueurs, mais pas les messages.',
    create: 'Créer un lien',
    revoke: 'Désactiver le lien',
    revoked: 'Le lien ne marche plus.',
    qr: 'Code QR du lien',
    watching: 'En spectateur',
    home: 'Tablée',
    fullScreen: 'Plein écran',
    scan: 'Regarde sur ton téléphone',
    closed: 'Ce lien ne marche pas',
    closedText:
      'Les joueurs l’ont désactivé, ou il n’a pas été copié en entier. Demande-leur un nouveau lien.',
    playToo: 'Jouer à mon tour',
    notStarted: 'La partie n’a pas commencé',
    notStartedText: 'Elle s’affichera ici dès que tout le monde sera assis.',
    cancelled: 'Cette table a été annulée',
  },
});
