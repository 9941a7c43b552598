import { list, words } from '../../i18n/format';

export const t = words({
  en: {
    newTo: (game: string) => `New to ${game}?`,
    practise: 'Try it first',
    practice: 'Warm-up',
    skip: 'Skip',
    wantHints: (names: string[]) => `${list(names)} would like hints for everyone.`,
    agree: 'Agree',
    hints: 'Hints',
    hintsOn: 'Everyone agreed: each player can ask for a hint.',
    hintsWait: (names: string[]) => `Waiting for ${list(names)} to agree.`,
    hintsHelp: 'Only if everyone agrees. The game then doesn’t count for the ranking.',
    tips: 'Tips',
    tipsHelp: 'Explains the game as you play.',
  },
  fr: {
    newTo: (game) => `Tu découvres ${game} ?`,
    practise: 'M’entraîner',
    practice: 'Entraînement',
    skip: 'Passer',
    wantHints: (names) =>
      `${list(names)} ${names.length > 1 ? 'proposent' : 'propose'} des conseils pour tous.`,
    agree: 'D’accord',
    hints: 'Conseils',
    hintsOn: 'Tout le monde est d’accord : chacun peut demander un conseil.',
    hintsWait: (names) => `On attend que ${list(names)} ${names.length > 1 ? 'acceptent' : 'accepte'}.`,
    hintsHelp: 'Si tout le monde est d’accord. La partie ne compte alors pas pour le classement.',
    tips: 'Astuces',
    tipsHelp: 'Explique le jeu pendant que tu joues.',
  },
});
