import { plural, words } from '../i18n/format';

export const t = words({
  en: {
    hint: 'Hint',
    toWin: (chance: string) => `${chance} chance to win the game`,
    mix: (times: number) =>
      `Vary your moves so that nobody can guess them. A strong player makes this one about ${plural(times, '# time', '# times')} in 10.`,
    others: 'Your other moves',
    seesWhatYouSee: 'A hint sees only what you can see, so it can be unlucky too.',
    unrated: 'With a hint, this game no longer counts for the ranking.',
    gotIt: 'Got it',
  },
  fr: {
    hint: 'Conseil',
    toWin: (chance) => `${chance} de chances de gagner`,
    mix: (times) =>
      `Varie tes coups pour qu’on ne les devine pas. Un bon joueur fait celui-ci environ ${times} fois sur 10.`,
    others: 'Tes autres coups',
    seesWhatYouSee: 'Le conseil ne voit que ce que tu vois : lui aussi peut manquer de chance.',
    unrated: 'Avec un conseil, cette partie ne compte plus pour le classement.',
    gotIt: 'Compris',
  },
});
