/** The sentences that tell a game. A `who` of null is the reader. */
import { list, plural, words } from '../../i18n/format';
import type { Card, Side } from './pieces';

type Who = string | null;

const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** The reader is listed first in English, and last in French. */
function listed(language: 'en' | 'fr', people: Who[], opening = false): string {
  const others = people.filter((who) => who !== null);
  const me = !people.includes(null) ? [] : [language === 'fr' ? 'toi' : opening ? 'You' : 'you'];
  return list(language === 'fr' ? [...others, ...me] : [...me, ...others]);
}

const does = (who: Who, verb: string) => (who === null ? `You ${verb}` : `${who} ${verb}s`);
const fait = (who: Who, tu: string, il: string) => (who === null ? `Tu ${tu}` : `${who} ${il}`);
const font = (people: Who[], vous: string, ils: string) =>
  people.includes(null) ? `${listed('fr', people)}, vous ${vous}` : `${listed('fr', people)} ${ils}`;

const COUNTED_EN: Record<Card, string[]> = {
  needle: ['one needle', 'two needles', 'three needles', 'four needles'],
  leaf: ['one leaf', 'two leaves', 'three leaves', 'four leaves'],
  stone: ['one stone', 'two stones', 'three stones', 'four stones'],
};
const COUNTED_FR: Record<Card, string[]> = {
  needle: ['une aiguille', 'deux aiguilles', 'trois aiguilles', 'quatre aiguilles'],
  leaf: ['une feuille', 'deux feuilles', 'trois feuilles', 'quatre feuilles'],
  stone: ['un caillou', 'deux cailloux', 'trois cailloux', 'quatre cailloux'],
};
const THE_FR: Record<Card, string> = { needle: 'l’aiguille', leaf: 'la feuille', stone: 'le caillou' };
const SIDE_FR: Record<Side, string> = { black: 'noir', white: 'blanc' };
const coins = (count: number) => plural(count, '# coin', '# coins');
const jetons = (count: number) => plural(count, '# jeton', '# jetons');

const en = {
  counted: (card: Card, count: number) => COUNTED_EN[card][count - 1] ?? '',
  rollsFirst: (who: Who, sum: number) =>
    `${does(who, 'throw')} the highest dice (${sum}) and will roll first.`,
  throwAgain: (people: Who[], sum: number) =>
    `${listed('en', people, true)} are level on ${sum} and throw again.`,
  rolls: (round: number, who: Who, [a, b]: number[], due: number) =>
    `Round ${round}. ${does(who, 'roll')} ${a} and ${b}: ` +
    (due === 0
      ? 'the bag is empty, so only the loot is at stake.'
      : due < (a ?? 0) + (b ?? 0)
        ? `the bag’s last ${due === 1 ? 'coin is' : `${due} coins are`} at stake.`
        : `${due} coins from the bag are at stake.`),
  double: (count: number) => `A double! Everyone who can adds ${coins(count)} to the loot.`,
  antes: (who: Who, tokens: number[]) => `${does(who, 'pay')} an ante of ${tokens.join(' + ')}.`,
  dealt: (each: number | null): string =>
    each === null ? 'Twelve cards are shuffled and laid face down.' : `The cards are dealt, ${each} each.`,
  chose: (who: Who) => (who === null ? 'You have chosen.' : `${who} has chosen.`),
  sidesAll: (side: Side): string => `Everyone chose ${side}, so everyone plays.`,
  sidesLevel: 'Two black against two white: everyone plays.',
  sidesMost: (side: Side, people: Who[]) =>
    `${capital(side)} is the most chosen side: ${listed('en', people)} play for the loot.`,
  picks: (who: Who, slot: number) => `${does(who, 'take')} card ${slot + 1}.`,
  lastCards: 'The last cards play themselves.',
  shows: (cards: [Who, Card][]) => `${cards.map(([who, card]) => `${who ?? 'You'}: ${card}`).join('. ')}.`,
  beats: {
    needle: 'The needle pierces the leaf.',
    leaf: 'The leaf wraps the stone.',
    stone: 'The stone breaks the needle.',
  },
  twoAgainstTwo: 'Two against two.',
  same: (cards: string) => `${capital(cards)}!`,
  circle: 'One of each: nobody is ahead.',
  numbers: (most: string, others: string[]) => `${capital(most)} beat ${list(others)}: numbers win.`,
  tieAllPay: (people: Who[]) =>
    `${listed('en', people, true)} tie and each pay ${people.includes(null) ? 'your' : 'their'} biggest coin.`,
  tieNonePay: (people: Who[]) => `${listed('en', people, true)} tie, with no coin to pay.`,
  tieSomePay: (people: Who[], payments: [Who, number][]) =>
    `${listed('en', people, true)} tie. ${payments.map(([who, coin]) => `${does(who, 'pay')} a ${coin}.`).join(' ')}`,
  wins: (who: Who, worth: number) => `${does(who, 'win')} the loot: ${worth}!`,
  carried: (worth: number) =>
    `No cards left to settle it: nobody wins, and a loot of ${worth} stays on the table.`,
  over: (unclaimed: number): string =>
    unclaimed
      ? `The bag is empty: the game is over, and a loot of ${unclaimed} goes to nobody.`
      : 'The bag is empty: the game is over.',
  richest: (who: Who, worth: number, lead: number) =>
    `The bag is empty, and ${who === null ? 'you have' : `${who} has`} the richest purse: ${worth}${lead > 0 ? `, ahead by ${lead}` : ''}.`,
  shared: (people: Who[], worth: number) =>
    `The bag is empty, and ${listed('en', people)} share the win with ${worth} each.`,
  resigned: 'Purses of players who resigned do not count.',
  unclaimed: (worth: number) =>
    `Nobody won the last round, so its loot of ${worth} goes to nobody. To play on for it next time, turn on “Play for the last loot”.`,
  move: {
    play: (card: Card): string => `Play the ${card}`,
    side: (side: Side): string => `Choose ${side}`,
    pick: (slot: number) => `Take card ${slot + 1}`,
    ante: (tokens: number[]) => `Pay ${tokens.join(' + ')}`,
  },
  checks: {
    first: 'The throws that chose the first roller are those of the seed',
    dice: (count: number) =>
      `The dice of ${count === 1 ? 'the one round' : `all ${count} rounds`} are those of the seed`,
    coins: (count: number) => `The ${coins(count)} drawn came out of the bag in the order of its shuffle`,
    hands: (count: number) => `The ${count} cards played came from the hands that the shuffles dealt`,
    slots: (count: number) => `The ${count} cards turned over lay where the shuffles had put them`,
    readable: 'The record can be read as a game of Magot',
  },
};

const fr: typeof en = {
  counted: (card, count) => COUNTED_FR[card][count - 1] ?? '',
  rollsFirst: (who, sum) =>
    `${fait(who, 'fais', 'fait')} le plus gros lancer (${sum}) et ${who === null ? 'commences' : 'commence'}.`,
  throwAgain: (people, sum) => `Égalité à ${sum} : ${font(people, 'relancez', 'relancent')} les dés.`,
  rolls: (round, who, [a, b], due) =>
    `Manche ${round}. ${fait(who, 'fais', 'fait')} ${a} et ${b} : ` +
    (due === 0
      ? 'le sac est vide, seul le butin est en jeu.'
      : due < (a ?? 0) + (b ?? 0)
        ? `${due === 1 ? 'le dernier jeton du sac est' : `les ${due} derniers jetons du sac sont`} en jeu.`
        : `${due} jetons du sac sont en jeu.`),
  double: (count) => `Un double ! Tous ceux qui le peuvent misent ${jetons(count)}.`,
  antes: (who, tokens) => `${fait(who, 'mises', 'mise')} ${tokens.join(' + ')}.`,
  dealt: (each) =>
    each === null
      ? 'Douze cartes sont mélangées et posées face cachée.'
      : `On distribue ${each} cartes à chacun.`,
  chose: (who) => `${fait(who, 'as', 'a')} choisi.`,
  sidesAll: (side) => `Tout le monde a choisi ${SIDE_FR[side]} : tout le monde joue.`,
  sidesLevel: 'Deux noirs contre deux blancs : tout le monde joue.',
  sidesMost: (side, people) =>
    `Le ${SIDE_FR[side]} l’emporte : ${font(people, 'jouez', 'jouent')} pour le butin.`,
  picks: (who, slot) => `${fait(who, 'prends', 'prend')} la carte ${slot + 1}.`,
  lastCards: 'Les dernières cartes se jouent toutes seules.',
  shows: (cards) =>
    `${cards.map(([who, card]) => `${who ?? 'Toi'} : ${{ needle: 'aiguille', leaf: 'feuille', stone: 'caillou' }[card]}`).join('. ')}.`,
  beats: {
    needle: 'L’aiguille perce la feuille.',
    leaf: 'La feuille enveloppe le caillou.',
    stone: 'Le caillou casse l’aiguille.',
  },
  twoAgainstTwo: 'Deux contre deux.',
  same: (cards) => `${capital(cards)} !`,
  circle: 'Un objet de chaque : personne ne l’emporte.',
  numbers: (most, others) => `${capital(most)} battent ${list(others)} : le nombre gagne.`,
  tieAllPay: (people) => `Match nul entre ${listed('fr', people)} : chacun paie son plus gros jeton.`,
  tieNonePay: (people) => `Match nul entre ${listed('fr', people)}, sans jeton à payer.`,
  tieSomePay: (people, payments) =>
    `Match nul entre ${listed('fr', people)}. ${payments.map(([who, coin]) => `${fait(who, 'paies', 'paie')} un ${coin}.`).join(' ')}`,
  wins: (who, worth) => `${fait(who, 'gagnes', 'gagne')} le butin : ${worth} !`,
  carried: (worth) =>
    `Plus de cartes pour départager : personne ne gagne, et un butin de ${worth} reste sur la table.`,
  over: (unclaimed) =>
    unclaimed
      ? `Le sac est vide : la partie est finie, et un butin de ${unclaimed} ne va à personne.`
      : 'Le sac est vide : la partie est finie.',
  richest: (who, worth, lead) =>
    `Le sac est vide, et ${who === null ? 'tu as' : `${who} a`} la bourse la plus riche : ${worth}${lead > 0 ? `, avec ${lead} d’avance` : ''}.`,
  shared: (people, worth) =>
    `Le sac est vide : ${font(people, 'partagez', 'partagent')} la victoire, avec ${worth} chacun.`,
  resigned: 'La bourse de ceux qui ont abandonné ne compte pas.',
  unclaimed: (worth) =>
    `Personne n’a gagné la dernière manche : son butin de ${worth} ne va à personne. Pour le jouer la prochaine fois, choisis « Jouer le dernier butin ».`,
  move: {
    play: (card) => `Jouer ${THE_FR[card]}`,
    side: (side) => `Choisir ${SIDE_FR[side]}`,
    pick: (slot) => `Prendre la carte ${slot + 1}`,
    ante: (tokens) => `Miser ${tokens.join(' + ')}`,
  },
  checks: {
    first: 'Les lancers qui ont désigné le premier joueur sont ceux de la graine',
    dice: (count) =>
      `Les dés ${count === 1 ? 'de l’unique manche' : `des ${count} manches`} sont ceux de la graine`,
    coins: (count) => `Les ${jetons(count)} tirés sont sortis du sac dans l’ordre de son mélange`,
    hands: (count) => `Les ${count} cartes jouées venaient des mains distribuées par les mélanges`,
    slots: (count) => `Les ${count} cartes retournées étaient là où les mélanges les avaient mises`,
    readable: 'Le fichier se lit comme une partie de Magot',
  },
};

export const storyWords = words({ en, fr });
