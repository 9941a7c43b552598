import { words } from '../i18n/format';

export const t = words({
  en: {
    newVersion: 'A new version of Tablée is ready.',
    reload: 'Load it',
    title: 'Keep Tablée on your home screen',
    why: 'It opens with one tap, even with no network, and shows when it’s your turn.',
    install: 'Install',
    how: 'Show me how',
    later: 'Not now',
    appleWhy: 'On an iPhone or iPad, this is also the only way to be notified of your turn.',
    appleShare: 'Tap the browser’s Share button.',
    appleAdd: 'Choose “Add to Home Screen”.',
    appleOpen: 'Open Tablée from its new icon.',
    appleSeat:
      'If it asks for your name there, choose “I already play here” and type a link code, to find your games.',
    linkCode: 'Get a link code',
  },
  fr: {
    newVersion: 'Une nouvelle version de Tablée est prête.',
    reload: 'La charger',
    title: 'Garde Tablée sur ton écran d’accueil',
    why: 'Elle s’ouvre d’un geste, même sans réseau, et te montre quand c’est ton tour.',
    install: 'Installer',
    how: 'Comment faire',
    later: 'Plus tard',
    appleWhy: 'Sur iPhone ou iPad, c’est aussi le seul moyen de recevoir une notification à ton tour.',
    appleShare: 'Touche le bouton Partager du navigateur.',
    appleAdd: 'Choisis « Sur l’écran d’accueil ».',
    appleOpen: 'Ouvre Tablée depuis sa nouvelle icône.',
    appleSeat:
      'Si elle te demande ton prénom, choisis « Je joue déjà ici » et tape un code de liaison pour retrouver tes parties.',
    linkCode: 'Obtenir un code de liaison',
  },
});
