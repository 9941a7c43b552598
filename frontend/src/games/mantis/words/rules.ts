import { words } from '../../../i18n/format';

export const t = words({
  en: {
    goal: 'Be the first to get 10 shrimps into your pile, or 15 if there are two of you.',
    ruling: 'How we play it here',
    inPlay: (limit: number | null) => (limit ? `At this table: ${limit}` : 'At this table'),

    cardsTitle: 'The back gives a clue',
    cards:
      'Each card is a mantis shrimp of one colour. Its back shows three colours, and the shrimp is always one of them.',
    cardsPicture: 'A card with a red, yellow and blue back hides a red, a yellow or a blue shrimp.',
    back: 'This back',
    oneOfThese: 'hides one of these',
    symbols: 'Each of the seven colours has its own symbol.',

    turnTitle: 'Your turn',
    turn: 'Look at the back of the top card, and choose a row for it: yours, or another player’s. Only then is it turned over.',
    theCard: 'The card',
    yourRow: 'Your row',
    yourPile: 'Your pile',
    theirRow: 'Their row',
    chosenRow: 'That row',
    sameRow: 'That row, now',
    scoreTitle: 'Keep it, to score',
    score:
      'If your row has its colour, the card and all those of that colour go to your pile. Nobody can take them from there.',
    scorePicture: 'A red card meets the two red cards in your row: all three go to your pile.',
    stealTitle: 'Or try a steal',
    steal:
      'If their row has its colour, you take the card and all those of that colour. They go to your row, not your pile, so they can be stolen again.',
    stealPicture: 'A blue card meets the three blue cards in a rival’s row: all four go to your row.',
    missTitle: 'No match?',
    miss: 'The card stays in the row that you chose. Then the next player has a turn.',
    missPicture: 'A yellow card meets a row with no yellow, and stays there.',
    turnRulings: [
      'A steal takes one colour, never the whole row.',
      'You may try a steal on anyone, even a player whose row is empty.',
      'Anyone can look at every pile, colour by colour. A game that lasts for days should not be a memory test.',
    ],

    endTitle: 'Winning',
    end: 'You win as soon as your pile holds 10 cards. With two players, it takes 15.',
    endRulings: [
      'If the deck runs out first, the biggest pile wins. If piles are level, the biggest row wins. If rows are level too, the win is shared.',
      'A player who resigns can’t win. A bot plays their cards, so that the others can finish.',
    ],

    setUpTitle: 'Setting up',
    setUp:
      'For 2 to 6 players. The deck is shuffled, and everyone gets four cards face up: that is their row.',
    setUpRulings: [
      'There are 105 cards, 15 of each colour. Each set of three colours is on three backs, with one shrimp of each.',
      'The first player is drawn at random.',
    ],

    variantsTitle: 'Variants',
    variantsIntro:
      'Mix them as you like. With many players they often run the deck out: with six players and missions, about every other game.',
    variants: {
      secret_card: {
        title: 'Secret mission',
        text: 'You get a card that only you may look at; the others see its back. To win, you also need three cards of its colour.',
        rulings: [
          'Only your pile counts for the mission: not your row, and not the secret card.',
          'If you reach the goal without your mission, the game goes on.',
          'If the deck runs out, finished missions come first, so a smaller pile can win.',
          'All missions are shown at the end.',
        ],
      },
      steal_penalty: {
        title: 'Thieves pay',
        text: 'If your steal misses, you also give that player a card from your row.',
        rulings: [
          'You choose the card, and you can already see the next back.',
          'With only one colour in your row, the card is given for you. With an empty row, you give nothing.',
        ],
      },
      colour_cap: {
        title: 'Colour limit',
        text: 'A pile holds at most 3 cards of each colour; two players may choose 4. If you turn over a colour that is full in your pile, the card is discarded and your turn ends.',
        rulings: [
          'That holds for a steal too: no row changes, you pay nothing, and you don’t play again.',
          'If you score more cards than there is room for, the pile fills up and the rest are discarded.',
        ],
      },
      steal_again: {
        title: 'Steal and play again',
        text: 'With two players, a steal that works gives you another turn.',
        rulings: [
          'Some people always play this way and others never do, so it is up to you. With three or more, it changes nothing.',
        ],
      },
    },
    credit:
      'Mantis is its publisher’s game. This site is not affiliated with them, and its pictures and words are its own.',
  },
  fr: {
    goal: 'Mets 10 crevettes dans ta pile de score avant les autres, ou 15 si vous jouez à deux.',
    ruling: 'Comment on joue ici',
    inPlay: (limit) => (limit ? `À cette table : ${limit}` : 'À cette table'),

    cardsTitle: 'Le dos donne un indice',
    cards:
      'Chaque carte est une crevette-mante d’une seule couleur. Son dos montre trois couleurs, et la crevette est toujours de l’une des trois.',
    cardsPicture: 'Une carte au dos rouge, jaune et bleu cache une crevette rouge, jaune ou bleue.',
    back: 'Ce dos',
    oneOfThese: 'cache l’une des trois',
    symbols: 'Chacune des sept couleurs a son symbole.',

    turnTitle: 'À ton tour',
    turn: 'Regarde le dos de la carte sur la pioche, et choisis une rangée : la tienne, ou celle de quelqu’un d’autre. On ne retourne la carte qu’après.',
    theCard: 'La carte',
    yourRow: 'Ta rangée',
    yourPile: 'Ta pile',
    theirRow: 'Sa rangée',
    chosenRow: 'La rangée',
    sameRow: 'La rangée, après',
    scoreTitle: 'Garde-la, pour marquer',
    score:
      'Si sa couleur est dans ta rangée, la carte et toutes celles de cette couleur vont dans ta pile de score. Là, personne ne peut les prendre.',
    scorePicture: 'Une carte rouge rejoint les deux rouges de ta rangée : les trois vont dans ta pile.',
    stealTitle: 'Ou tente un vol',
    steal:
      'Si sa couleur est dans la rangée choisie, tu prends la carte et toutes celles de cette couleur. Elles vont dans ta rangée, pas dans ta pile : on peut donc te les reprendre.',
    stealPicture:
      'Une carte bleue rejoint les trois bleues d’un adversaire : les quatre vont dans ta rangée.',
    missTitle: 'Pas la bonne couleur ?',
    miss: 'La carte reste dans la rangée que tu as choisie. Puis c’est au joueur suivant.',
    missPicture: 'Une carte jaune arrive dans une rangée sans jaune, et y reste.',
    turnRulings: [
      'Un vol prend une seule couleur, jamais toute la rangée.',
      'Tu peux tenter un vol chez n’importe qui, même si sa rangée est vide.',
      'Tout le monde peut voir chaque pile, couleur par couleur. Une partie qui dure des jours ne doit pas être un test de mémoire.',
    ],

    endTitle: 'Gagner',
    end: 'Tu gagnes dès que ta pile de score compte 10 cartes. À deux, il en faut 15.',
    endRulings: [
      'Si la pioche se vide avant, la plus grosse pile gagne. À égalité, c’est la plus grande rangée. Encore à égalité ? La victoire est partagée.',
      'Qui abandonne ne peut pas gagner. Un robot joue ses cartes, pour que les autres puissent finir.',
    ],

    setUpTitle: 'Mise en place',
    setUp: 'De 2 à 6 joueurs. On mélange, et chacun reçoit quatre cartes face visible : c’est sa rangée.',
    setUpRulings: [
      'Il y a 105 cartes, 15 par couleur. Chaque trio de couleurs figure sur trois dos, avec une crevette de chaque couleur.',
      'Le premier joueur est tiré au sort.',
    ],

    variantsTitle: 'Variantes',
    variantsIntro:
      'Mélange-les comme tu veux. À beaucoup, elles vident souvent la pioche : à six avec les missions, environ une partie sur deux.',
    variants: {
      secret_card: {
        title: 'Mission secrète',
        text: 'Tu reçois une carte que personne d’autre ne peut regarder ; les autres voient son dos. Pour gagner, il te faut aussi trois cartes de sa couleur.',
        rulings: [
          'Seule ta pile compte pour la mission : ni ta rangée, ni la carte secrète.',
          'Si tu atteins le but sans ta mission, la partie continue.',
          'Si la pioche se vide, les missions réussies passent d’abord : une pile plus petite peut donc gagner.',
          'À la fin, on montre toutes les missions.',
        ],
      },
      steal_penalty: {
        title: 'Le voleur paie',
        text: 'Si ton vol rate, tu donnes en plus une carte de ta rangée à ce joueur.',
        rulings: [
          'C’est toi qui choisis la carte, et tu vois déjà le dos de la suivante.',
          'Avec une seule couleur dans ta rangée, la carte part toute seule. Avec une rangée vide, tu ne donnes rien.',
        ],
      },
      colour_cap: {
        title: 'Limite par couleur',
        text: 'Une pile garde au plus 3 cartes par couleur ; à deux, on peut choisir 4. Si tu retournes une couleur déjà complète dans ta pile, la carte est défaussée et ton tour s’arrête.',
        rulings: [
          'C’est vrai aussi pour un vol : aucune rangée ne change, tu ne paies rien et tu ne rejoues pas.',
          'Si tu marques plus de cartes qu’il n’y a de place, la pile se remplit et le reste est défaussé.',
        ],
      },
      steal_again: {
        title: 'Voler et rejouer',
        text: 'À deux, un vol réussi te fait rejouer.',
        rulings: [
          'Certains jouent toujours ainsi, d’autres jamais : à toi de choisir. À trois ou plus, cela ne change rien.',
        ],
      },
    },
    credit:
      'Mantis est le jeu de son éditeur. Ce site ne lui est pas affilié, et ses dessins comme ses textes sont les siens.',
  },
});
