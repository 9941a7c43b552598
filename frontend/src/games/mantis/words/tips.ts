import { words } from '../../../i18n/format';
import type { Colour } from '../cards';
import { english as en, french as fr } from './colours';

export const t = words({
  en: {
    tip: 'Tip',
    goal: (target: number) => `Welcome to the reef! The first to get ${target} cards into their pile wins.`,
    back: (back: Colour[]) =>
      `This card is ${en.either(back)}. Send it to a row that has those colours: they are lit up.`,
    confirm: 'Beside the card, see what each colour would do. Happy? Tap again to turn it over.',
    lit: (count: number) =>
      `Your row has ${count} of the card’s 3 colours: ${count} in 3 to score if you keep it.`,
    sure: 'All three colours are in your row. Keep the card: you can’t miss!',
    steal: (name: string) => `${name} has more lit cards than you. Tap their row to try a steal!`,
    exposed: (count: number, colour: Colour) =>
      `Your ${en.coloured(count, colour)} can still be stolen. Score them to make them safe.`,
    canWin: (colours: Colour[]) => `Keep this card: if it is ${en.either(colours)}, you win!`,
    mission: (colour: Colour) =>
      `Don’t forget your mission: you can only win with ${en.coloured(3, colour)} in your pile.`,
    capped: (colour: Colour) => `Your pile is full of ${colour}. If the card is ${colour}, it is discarded.`,
    owed: 'A missed steal costs a card. Give one that you can spare.',
    scored: (missing: number) => `Scored! Nobody can steal from your pile. ${missing} more to go.`,
    stole: 'Stolen cards go to your row, not your pile. Score them before someone takes them back!',
    robbed: 'Ouch! Cards in a row can be stolen. Only your pile is safe.',
    missedScore: 'No match, but nothing is lost: your row has one more colour to match.',
    missedSteal: 'No match, so they keep the card. That is the risk of a steal.',
  },
  fr: {
    tip: 'Astuce',
    goal: (target) =>
      `Bienvenue au récif ! Pour gagner, mets ${target} cartes dans ta pile de score avant les autres.`,
    back: (back) =>
      `Cette carte est ${fr.either(back)}. Envoie-la sur une rangée où ces couleurs sont allumées.`,
    confirm: 'À côté de la carte, vois ce que ferait chaque couleur. Touche encore pour la retourner.',
    lit: (count) =>
      `Ta rangée a ${count} des 3 couleurs : ${count} chance${count > 1 ? 's' : ''} sur 3 de marquer si tu gardes la carte.`,
    sure: 'Les trois couleurs sont dans ta rangée. Garde la carte : tu ne peux pas rater !',
    steal: (name) => `${name} a plus de cartes allumées que toi. Touche sa rangée pour tenter un vol !`,
    exposed: (count, colour) =>
      `On peut encore te voler tes ${fr.coloured(count, colour)}. Marque pour les mettre à l’abri.`,
    canWin: (colours) => `Garde cette carte : si elle est ${fr.either(colours)}, tu gagnes !`,
    mission: (colour) =>
      `Pense à ta mission : pour gagner, il te faut ${fr.coloured(3, colour)} dans ta pile.`,
    capped: (colour) =>
      `Plus de place pour le ${fr.colour(colour)} dans ta pile. Si la carte est ${fr.feminine(colour)}, elle est défaussée.`,
    owed: 'Un vol raté coûte une carte. Donne celle qui te manquera le moins.',
    scored: (missing) => `Marqué ! Personne ne peut voler dans ta pile. Plus que ${missing}.`,
    stole:
      'Les cartes volées vont dans ta rangée, pas dans ta pile. Marque-les avant qu’on te les reprenne !',
    robbed: 'Aïe ! Les cartes d’une rangée peuvent être volées. Seule ta pile est à l’abri.',
    missedScore: 'Raté, mais rien n’est perdu : ta rangée a une couleur de plus.',
    missedSteal: 'Raté : l’autre garde la carte. C’est le risque d’un vol.',
  },
});
