import { list, words } from '../../../i18n/format';
import type { Colour } from '../cards';
import type { Outcome } from '../outcomes';
import { english as en, french as fr } from './colours';

type Stacks = [Colour, number][];

export const t = words({
  en: {
    colour: en.colour,
    you: 'You',
    rivals: 'Players',
    yourPlace: 'Your cards',
    topCard: (back: Colour[], left: number) => `The top card is ${en.either(back)}. ${en.cards(left)} left.`,
    left: (_count: number) => 'left',
    discarded: (count: number) => `${count} discarded`,
    outcome: ({ kind, count }: Outcome): string =>
      ({
        score: `Score ${count}`,
        steal: `Take ${count}`,
        miss: 'Miss',
        penalty: 'Miss, pay',
        discard: 'Discard',
      })[kind],
    orSteal: 'or tap a player to steal',
    scoreInstead: 'Score instead',
    turnItOver: 'Turn it over!',
    onYourRow: 'on your row, to score',
    onRowOf: (name: string) => `to steal from ${name}`,
    tapAgain: 'Tap again',
    selected: (move: string) => `Selected: ${move}.`,
    pressAgain: 'Press again to confirm.',
    sending: 'Here it goes…',
    moment: 'One moment…',
    waitingFor: (name: string) => `${name} is choosing…`,
    over: 'The game is over',
    owed: (name: string | null) => (name ? `Give ${name} a card` : 'Give a card away'),
    pickFromRow: 'Your steal missed: tap a card of your row',
    giveTo: (name: string | null) => (name ? `to ${name}` : 'to pay for the missed steal'),
    hinted: 'Hint',

    row: (stacks: Stacks) =>
      stacks.length ? `Row: ${list(stacks.map(([colour, count]) => `${count} ${colour}`))}.` : 'Empty row.',
    matches: (colours: Colour[]) => (colours.length ? `On the card’s back: ${list(colours)}.` : ''),
    pileOf: (count: number, target: number) => `Pile: ${count} of ${target}.`,
    full: (colours: Colour[]) => (colours.length ? `At the limit: ${list(colours)}.` : ''),
    mission: 'Mission',
    missionKnown: (colour: Colour, count: number) => `Secret mission: ${colour}, ${count} of 3 in the pile.`,
    missionUnknown: (back: Colour[]) => `Their secret card is ${en.either(back)}.`,
    resigned: 'Resigned',
    autopilot: 'Autopilot',
    winner: 'Winner',

    pile: 'Pile',
    piles: 'Piles',
    pilesTitle: 'Piles, colour by colour',
    player: 'Player',
    total: 'Total',
    framed: 'A frame marks the colours that a secret card can be.',
    goal: (target: number) => `The first pile of ${target} cards wins.`,
    goalWithMission: (target: number) => `To win: a pile of ${target} cards, with 3 of your secret colour.`,
    cap: (cap: number) => `A pile holds at most ${cap} cards of a colour.`,

    burst: {
      steal: 'Pow!',
      miss: 'Missed',
      discard: 'Full!',
      again: 'Again!',
      first: 'First!',
      owes: 'Pay up!',
    },
  },
  fr: {
    colour: fr.colour,
    you: 'Toi',
    rivals: 'Joueurs',
    yourPlace: 'Tes cartes',
    topCard: (back, left) => `La carte du dessus est ${fr.either(back)}. Il reste ${fr.cards(left)}.`,
    left: (count) => (count > 1 ? 'cartes' : 'carte'),
    discarded: (count) => `${count} défaussée${count > 1 ? 's' : ''}`,
    outcome: ({ kind, count }) =>
      ({
        score: `Marque ${count}`,
        steal: `Prends ${count}`,
        miss: 'Raté',
        penalty: 'Raté, paie',
        discard: 'Défausse',
      })[kind],
    orSteal: 'ou touche un joueur pour voler',
    scoreInstead: 'Plutôt marquer',
    turnItOver: 'Retourne-la !',
    onYourRow: 'sur ta rangée, pour marquer',
    onRowOf: (name) => `pour voler chez ${name}`,
    tapAgain: 'Touche encore',
    selected: (move) => `Choix : ${move}.`,
    pressAgain: 'Appuie encore pour confirmer.',
    sending: 'C’est parti…',
    moment: 'Un instant…',
    waitingFor: (name) => `${name} choisit…`,
    over: 'La partie est finie',
    owed: (name) => (name ? `Donne une carte à ${name}` : 'Donne une carte'),
    pickFromRow: 'Vol raté : touche une carte de ta rangée',
    giveTo: (name) => (name ? `à ${name}` : 'pour payer le vol raté'),
    hinted: 'Conseil',

    row: (stacks) =>
      stacks.length
        ? `Rangée : ${list(stacks.map(([colour, count]) => fr.coloured(count, colour)))}.`
        : 'Rangée vide.',
    matches: (colours) => (colours.length ? `Au dos de la carte : ${list(colours.map(fr.colour))}.` : ''),
    pileOf: (count, target) => `Pile de score : ${count} sur ${target}.`,
    full: (colours) => (colours.length ? `À la limite : ${list(colours.map(fr.colour))}.` : ''),
    mission: 'Mission',
    missionKnown: (colour, count) => `Mission secrète : ${fr.colour(colour)}, ${count} sur 3 dans la pile.`,
    missionUnknown: (back) => `Sa carte secrète est ${fr.either(back)}.`,
    resigned: 'Abandon',
    autopilot: 'Pilote auto',
    winner: 'Victoire',

    pile: 'Pile',
    piles: 'Piles',
    pilesTitle: 'Les piles, couleur par couleur',
    player: 'Joueur',
    total: 'Total',
    framed: 'Un cadre marque les couleurs possibles d’une carte secrète.',
    goal: (target) => `La première pile de ${target} cartes gagne.`,
    goalWithMission: (target) => `Pour gagner : une pile de ${target} cartes, dont 3 de ta couleur secrète.`,
    cap: (cap) => `Une pile garde au plus ${cap} cartes par couleur.`,

    burst: {
      steal: 'Paf !',
      miss: 'Raté',
      discard: 'Complet !',
      again: 'Rejoue !',
      first: 'Départ !',
      owes: 'À payer !',
    },
  },
});
