import { words } from '../../i18n/format';

export const t = words({
  en: {
    replay: 'Replay',
    back: 'Back to the game',
    controls: 'Replay controls',
    move: 'Move',
    moveOf: (index: number, count: number): string => (index ? `Move ${index} of ${count}` : 'The start'),
    previous: 'Previous move',
    next: 'Next move',
    play: 'Play',
    pause: 'Pause',
  },
  fr: {
    replay: 'Revoir la partie',
    back: 'Retour à la partie',
    controls: 'Commandes de lecture',
    move: 'Coup',
    moveOf: (index, count) => (index ? `Coup ${index} sur ${count}` : 'Le début'),
    previous: 'Coup précédent',
    next: 'Coup suivant',
    play: 'Lecture',
    pause: 'Pause',
  },
});
