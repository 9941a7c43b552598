/** What happened, and how it ended. A name of `null` is the reader. */
import { list, words } from '../../../i18n/format';
import type { Colour } from '../cards';
import { english as en, french as fr } from './colours';

type Who = string | null;

const subject = (who: Who) => who ?? 'You';
const object = (who: Who) => who ?? 'you';
const has = (who: Who) => (who === null ? 'Tu as' : `${who} a`);
const toi = (who: Who) => who ?? 'toi';

export const told = words({
  en: {
    dealt: 'Everyone was dealt 4 cards.',
    secretsDealt: 'Everyone drew a secret mission.',
    goesFirst: (who: Who) => (who === null ? 'You go first.' : `${who} goes first.`),
    scored: (who: Who, count: number, colour: Colour) =>
      `${subject(who)} scored ${en.coloured(count, colour)}.`,
    overflowed: (count: number) =>
      `${en.cards(count)} over the limit ${count === 1 ? 'was' : 'were'} discarded.`,
    stole: (who: Who, from: Who, count: number, colour: Colour) =>
      `${subject(who)} stole from ${object(from)} and took ${en.coloured(count, colour)}.`,
    missedScore: (who: Who, colour: Colour) =>
      `${subject(who)} did not score: the ${colour} card joined ${who === null ? 'your' : 'their'} row.`,
    missedSteal: (who: Who, from: Who, colour: Colour) =>
      `${subject(who)} missed a steal: ${object(from)} got the ${colour} card.`,
    discarded: (who: Who, colour: Colour) =>
      `${subject(who)} discarded the card: ${who === null ? 'your' : 'their'} pile has no more room for ${colour}.`,
    owes: (who: Who, to: Who) => `${subject(who)} must give ${object(to)} a card.`,
    gave: (who: Who, to: Who, colour: Colour) =>
      `${subject(who)} gave ${object(to)} ${en.coloured(1, colour)}.`,
    playsAgain: (who: Who) => (who === null ? 'You play again.' : `${who} plays again.`),

    score: 'Keep it: score',
    steal: (name: string) => `Steal from ${name}`,
    give: (colour: Colour) => `Give ${en.coloured(1, colour)}`,

    reached: (who: Who, count: number, target: number) =>
      `${subject(who)} got to the goal of ${target} first${count > target ? `, with a pile of ${en.cards(count)}` : ''}.`,
    reachedBoth: (who: Who, target: number) =>
      `${who === null ? 'You were' : `${who} was`} first to have both the ${target} cards and the mission.`,
    missionMet: (count: number, colour: Colour) => `Secret mission done: ${en.coloured(count, colour)}.`,
    deckEmpty: 'The deck ran out before anyone had won.',
    resignedAhead: (who: Who) => `${subject(who)} resigned, and so could not win.`,
    byMission: (who: Who, count: number) =>
      `${subject(who)} won with ${en.cards(count)}: a finished secret mission comes before the size of a pile.`,
    byPile: (who: Who, count: number) => `${subject(who)} had the biggest pile: ${en.cards(count)}.`,
    bestOfTheRest: (who: Who, count: number) =>
      `${subject(who)} had the best pile of the others: ${en.cards(count)}.`,
    byRow: (who: Who, pile: number, row: number) =>
      `Piles were level at ${pile}. ${subject(who)} won with the bigger row: ${en.cards(row)}.`,
    shared: (who: Who[]) => `Piles and rows were level, so the win is shared by ${list(who.map(object))}.`,

    checkedDeal: (count: number) => `The ${count} cards dealt are the first of the shuffle`,
    checkedSecrets: 'The backs of the secret cards are those that came next',
    checkedFirst: 'The first player is the one that the seed picks',
    checkedTurns: (count: number) => `${en.cards(count)} turned over, in the order of the shuffle`,
    unreadable: 'The record reads as a game of Mantis',
  },
  fr: {
    dealt: 'Tout le monde a reçu 4 cartes.',
    secretsDealt: 'Tout le monde a pioché une mission secrète.',
    goesFirst: (who) => (who === null ? 'Tu commences.' : `${who} commence.`),
    scored: (who, count, colour) => `${has(who)} marqué ${fr.coloured(count, colour)}.`,
    overflowed: (count) =>
      `${fr.cards(count)} en trop ${count > 1 ? 'ont été défaussées' : 'a été défaussée'}.`,
    stole: (who, from, count, colour) =>
      `${has(who)} réussi un vol chez ${toi(from)} et ramassé ${fr.coloured(count, colour)}.`,
    missedScore: (who, colour) =>
      `${who === null ? 'Tu n’as' : `${who} n’a`} pas marqué : la carte ${fr.feminine(colour)} a rejoint ${who === null ? 'ta' : 'sa'} rangée.`,
    missedSteal: (who, from, colour) =>
      `${has(who)} raté un vol : ${from === null ? 'tu as' : `${from} a`} reçu la carte ${fr.feminine(colour)}.`,
    discarded: (who, colour) =>
      `${has(who)} défaussé la carte : plus de place pour le ${fr.colour(colour)} dans ${who === null ? 'ta' : 'sa'} pile.`,
    owes: (who, to) =>
      to === null
        ? `${who} doit te donner une carte.`
        : `${who === null ? 'Tu dois' : `${who} doit`} donner une carte à ${to}.`,
    gave: (who, to, colour) =>
      to === null
        ? `${who} t’a donné ${fr.coloured(1, colour)}.`
        : `${has(who)} donné ${fr.coloured(1, colour)} à ${to}.`,
    playsAgain: (who) => (who === null ? 'Tu rejoues.' : `${who} rejoue.`),

    score: 'Garder : marquer',
    steal: (name) => `Voler chez ${name}`,
    give: (colour) => `Donner ${fr.coloured(1, colour)}`,

    reached: (who, count, target) =>
      `${has(who)} atteint le but de ${target} avant les autres${count > target ? `, avec ${fr.cards(count)} dans la pile de score` : ''}.`,
    reachedBoth: (who, target) => `${has(who)} réuni les ${target} cartes et la mission avant les autres.`,
    missionMet: (count, colour) => `Mission secrète réussie : ${fr.coloured(count, colour)}.`,
    deckEmpty: 'La pioche s’est vidée avant que quelqu’un gagne.',
    resignedAhead: (who) => `${has(who)} abandonné : la victoire revient aux autres.`,
    byMission: (who, count) =>
      `${has(who)} gagné avec ${fr.cards(count)} : une mission secrète réussie passe avant la taille de la pile.`,
    byPile: (who, count) => `${has(who)} la plus grosse pile de score : ${fr.cards(count)}.`,
    bestOfTheRest: (who, count) => `${has(who)} la meilleure des autres piles : ${fr.cards(count)}.`,
    byRow: (who, pile, row) =>
      `Les piles sont à égalité, à ${pile}. ${has(who)} gagné avec la plus grande rangée : ${fr.cards(row)}.`,
    shared: (who) =>
      `Piles et rangées sont à égalité : la victoire est partagée entre ${list(who.map(toi))}.`,

    checkedDeal: (count) => `Les ${count} cartes distribuées sont les premières du mélange`,
    checkedSecrets: 'Les dos des cartes secrètes sont ceux des cartes suivantes',
    checkedFirst: 'La personne qui a commencé est celle que désigne la graine',
    checkedTurns: (count) => `${fr.cards(count)} retournée${count > 1 ? 's' : ''}, dans l’ordre du mélange`,
    unreadable: 'L’enregistrement se lit comme une partie de Mantis',
  },
});
