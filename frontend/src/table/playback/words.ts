import { words } from '../../i18n/format';

/** A name, or null for the reader. */
type Who = string | null;

export const told = words({
  en: {
    timedOut: (who: Who): string =>
      who
        ? `Time ran out, so the stand-in played for ${who}.`
        : 'Time ran out, so the stand-in played for you.',
    standIn: 'The stand-in played for you.',
    ordered: 'Your standing order was played.',
    resigned: (who: Who): string => `${who ?? 'You'} resigned.`,
    forfeited: (who: Who): string => `${who ?? 'You'} ran out of time and left the game.`,
    autopilot: (who: Who): string => `The stand-in now plays for ${who ?? 'you'}.`,
    back: (who: Who): string => (who ? `${who} is back.` : 'You took your seat back.'),
    paused: 'The game was paused.',
    resumed: (who: Who): string => `${who ?? 'You'} resumed the game.`,
    gaveTime: (who: Who): string => `${who ?? 'You'} gave more time.`,
    history: 'Moves so far',
    nothingYet: 'Nothing has happened yet.',
    news: 'What happens at the table',
  },
  fr: {
    timedOut: (who) => `Temps écoulé : le remplaçant a joué pour ${who ?? 'toi'}.`,
    standIn: 'Le remplaçant a joué pour toi.',
    ordered: 'Ta consigne a été jouée.',
    resigned: (who) => (who ? `${who} a abandonné.` : 'Tu as abandonné.'),
    forfeited: (who) => `${who ? `${who} a` : 'Tu as'} laissé filer le temps et quitté la partie.`,
    autopilot: (who) => `Le remplaçant joue maintenant pour ${who ?? 'toi'}.`,
    back: (who) => (who ? `${who} est de retour.` : 'Tu as repris ta place.'),
    paused: 'La partie a été mise en pause.',
    resumed: (who) => `${who ? `${who} a` : 'Tu as'} relancé la partie.`,
    gaveTime: (who) => `${who ? `${who} a` : 'Tu as'} donné plus de temps.`,
    history: 'Les coups joués',
    nothingYet: 'Il ne s’est encore rien passé.',
    news: 'Ce qui se passe à la table',
  },
});
