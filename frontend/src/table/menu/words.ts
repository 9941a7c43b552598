import { words } from '../../i18n/format';

export const t = words({
  en: {
    rules: 'Rules',
    replay: 'Replay them on the board',
    sound: 'Sounds',
    vibration: 'Vibration',
    confirm: 'Confirm each move',
    resign: 'Resign',
    resignFor: (name: string) => `${name} resigns`,
    resignTitle: 'Resign from this game?',
    resignEnds: 'The game ends now, and whoever resigns can’t win. This can’t be undone.',
    resignGoesOn: 'The others play on with a stand-in, and whoever resigns can’t win. This can’t be undone.',
    keepPlaying: 'Keep playing',
  },
  fr: {
    rules: 'Règles',
    replay: 'Les revoir sur la table',
    sound: 'Sons',
    vibration: 'Vibrations',
    confirm: 'Confirmer chaque coup',
    resign: 'Abandonner',
    resignFor: (name) => `${name} abandonne`,
    resignTitle: 'Abandonner cette partie ?',
    resignEnds: 'La partie s’arrête tout de suite, et qui abandonne ne peut pas gagner. C’est définitif.',
    resignGoesOn:
      'Les autres continuent avec un remplaçant, et qui abandonne ne peut pas gagner. C’est définitif.',
    keepPlaying: 'Continuer à jouer',
  },
});
