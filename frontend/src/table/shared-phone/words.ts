import { words } from '../../i18n/format';

export const t = words({
  en: {
    passTo: (name: string) => `Pass to ${name}`,
    lookAway: 'Everyone else, look away!',
    iAm: (name: string) => `I’m ${name}`,
    peek: (name: string) => `Show ${name}’s cards`,
    hide: 'Hide my cards',
  },
  fr: {
    passTo: (name) => `Passe à ${name}`,
    lookAway: 'Les autres, on ne regarde pas !',
    iAm: (name) => `Je suis ${name}`,
    peek: (name) => `Montrer ses cartes à ${name}`,
    hide: 'Cacher mes cartes',
  },
});
