import { words } from '../../../i18n/format';
import type { Colour } from '../cards';
import { english as en, french as fr } from './colours';

export const t = words({
  en: {
    progress: (card: number, cards: number) => `Card ${card} of ${cards}`,
    backShows: (back: Colour[]) => `The back shows that the card is ${en.either(back)}.`,
    guessFirst: 'A shrimp hides behind this card. It has one of the three colours of the ring. Guess which!',
    guessAgain: 'Another card, another ring. Which shrimp is it this time?',
    chooseKeep: 'Now choose a row before the card turns over. Which one has more of its colours?',
    chooseSteal: 'Last one. Where does this card have the best chance?',
    right: (colour: Colour) => `Yes, it is ${colour}! You had one chance in three.`,
    wrong: (colour: Colour) => `It is ${colour}! The ring gives three colours, and the rest is luck.`,
    scored: (count: number, colour: Colour) =>
      `A match! ${en.coloured(count, colour)} go to your pile, where they are safe.`,
    stole: (count: number, colour: Colour) => `Pow! You take ${en.coloured(count, colour)} into your row.`,
    missed: (colour: Colour) => `It is ${colour}: no match, so it stays in that row.`,
    better: 'The other row had all three colours, and could not miss.',
    keep: 'Your row: score',
    steal: 'The crab’s row: steal',
    next: 'Next card',
    done: 'Let’s play!',
  },
  fr: {
    progress: (card, cards) => `Carte ${card} sur ${cards}`,
    backShows: (back) => `Le dos montre que la carte est ${fr.either(back)}.`,
    guessFirst:
      'Une crevette se cache derrière cette carte. Elle a l’une des trois couleurs de l’anneau. Devine laquelle !',
    guessAgain: 'Autre carte, autre anneau. Quelle crevette, cette fois ?',
    chooseKeep:
      'Maintenant, choisis une rangée avant de retourner la carte. Laquelle a le plus de ses couleurs ?',
    chooseSteal: 'La dernière. Où cette carte a-t-elle le plus de chances ?',
    right: (colour) => `Oui, elle est ${fr.feminine(colour)} ! Tu avais une chance sur trois.`,
    wrong: (colour) =>
      `Elle est ${fr.feminine(colour)} ! L’anneau donne trois couleurs, le reste c’est de la chance.`,
    scored: (count, colour) => `Gagné ! ${fr.coloured(count, colour)} vont dans ta pile de score, à l’abri.`,
    stole: (count, colour) => `Paf ! Tu prends ${fr.coloured(count, colour)} dans ta rangée.`,
    missed: (colour) => `Elle est ${fr.feminine(colour)} : raté, elle reste dans cette rangée.`,
    better: 'L’autre rangée avait les trois couleurs : impossible de rater.',
    keep: 'Ta rangée : marquer',
    steal: 'La rangée du crabe : voler',
    next: 'Carte suivante',
    done: 'On joue !',
  },
});
