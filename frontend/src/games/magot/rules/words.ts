/** The rules page. A ruling settles something that the game's description leaves open. */
import { words } from '../../../i18n/format';

const chapter = (title: string, text: string[], rulings: string[] = []) => ({ title, text, rulings });

export const rulesWords = words({
  en: {
    ruling: 'Our ruling',
    here: 'At this table',
    beats: 'beats',
    chapters: {
      goal: chapter(
        'The richest purse wins',
        [
          'The bag holds 42 coins, worth 190 in all. Each round, some of them are played for. When the bag is empty, the richest purse wins; level purses share the win.',
        ],
        [
          'You can play with two, three or four: the twelve cards share out evenly each way.',
          'Purses are open to all, and cards that were turned over stay in the log. A game that lasts days is not a memory test.',
        ],
      ),
      round: chapter(
        'A round',
        [
          'The highest throw of the dice decides who rolls first; then you take turns. The two dice say how many coins of the bag are at stake.',
          'Everyone puts a card forward, and all are turned over together. The winner takes those coins, with any loot that lies on the table.',
        ],
        [
          'The coins at stake stay hidden in the bag until the round ends. You know how many they are, not what they are worth.',
        ],
      ),
      objects: chapter('Needle, leaf, stone', [
        'There are four cards of each. The needle pierces the leaf, the leaf wraps the stone, and the stone breaks the needle.',
      ]),
      numbers: chapter(
        'Numbers always win',
        [
          'The object played most often leads, whatever it is up against. Two against two, the stronger object leads. With one of each, all three do.',
        ],
        [
          'Those who lead together are tied, and the others are out of the round. So an exchange among three or four never has a single winner: it narrows the field, and a duel settles the round.',
        ],
      ),
      ties: chapter(
        'A tie is costly',
        [
          'Each tied player adds their biggest coin to the loot, if they have one, and plays another card. If the cards run out, nobody wins: the round’s coins join the loot, and it all stays for the next round.',
        ],
        ['Only the tied players play on. When they are down to their last card, it is played for them.'],
      ),
      doubles: chapter(
        'On a double, everyone pays',
        [
          'Before the cards, everyone adds an ante to the loot: as many coins as one die shows. You choose which.',
        ],
        [
          'If you have too few coins, you pay all that you have. If there is only one way to pay, it is done for you.',
        ],
      ),
      end: chapter(
        'The end',
        ['The game ends with the round that empties the bag. A player who resigned can’t win.'],
        ['If nobody wins that last round, its loot goes to nobody.'],
      ),
    },
    variantsTitle: 'Ways to play',
    variants: {
      strategy: chapter('Strategy', [
        'The twelve cards are dealt. You see your own hand, and choose your card in secret.',
      ]),
      chance: chapter(
        'Chance',
        [
          'The twelve cards lie face down, and you take one without seeing it. First come, first served.',
          'With three or four players, each round starts with a secret choice of black or white. Those on the more chosen side play for the loot; two against two, everyone does.',
        ],
        ['The black and white token is also known as heads or tails: it is the same token.'],
      ),
      keep_cards: chapter(
        'Keep the cards left',
        [
          'With two players, you play on with the cards left, and deal again only when none remain. With more, the cards are dealt afresh each round.',
        ],
        ['This holds for both strategy and chance. Being able to turn it off is our own addition.'],
      ),
      play_off: chapter(
        'Play for the last loot',
        ['If nobody wins the last round, more rounds are played until someone takes the loot.'],
        [
          'This is a house rule of ours. Without it, loot is most often left over in strategy games of three or four.',
        ],
      ),
    },
    pictures: {
      goal: 'The bag: twenty coins of 1, thirteen of 5, eight of 10 and one of 25.',
      round: 'The dice show 3 and 2: five hidden coins are at stake.',
      objects: 'Needle beats leaf, leaf beats stone, stone beats needle.',
      ties: 'Two stones tie. One player pays a 10, the other a 25.',
      doubles: 'A double 2: everyone pays two coins.',
      chance: 'Face-down cards, and the black and white token.',
    },
  },
  fr: {
    ruling: 'Notre choix',
    here: 'À cette table',
    beats: 'bat',
    chapters: {
      goal: chapter(
        'La bourse la plus riche gagne',
        [
          'Le sac contient 42 jetons, qui valent 190 en tout. À chaque manche, on en joue quelques-uns. Quand le sac est vide, la bourse la plus riche gagne ; à égalité, on partage la victoire.',
        ],
        [
          'On joue à deux, trois ou quatre : les douze cartes se partagent toujours également.',
          'Tout le monde voit les bourses, et les cartes retournées restent dans le journal. Une partie de plusieurs jours n’est pas un test de mémoire.',
        ],
      ),
      round: chapter(
        'Une manche',
        [
          'Le plus gros lancer de dés commence, puis chacun lance à son tour. Les deux dés disent combien de jetons du sac sont en jeu.',
          'Chacun avance une carte, et on les retourne toutes ensemble. Le gagnant prend ces jetons, avec le butin déjà sur la table.',
        ],
        [
          'Les jetons en jeu restent cachés dans le sac jusqu’à la fin de la manche. Tu sais combien il y en a, pas ce qu’ils valent.',
        ],
      ),
      objects: chapter('Aiguille, feuille, caillou', [
        'Il y a quatre cartes de chaque. L’aiguille perce la feuille, la feuille enveloppe le caillou, et le caillou casse l’aiguille.',
      ]),
      numbers: chapter(
        'Le nombre gagne toujours',
        [
          'L’objet le plus joué mène, même contre plus fort que lui. À deux contre deux, c’est l’objet le plus fort qui mène. Avec un objet de chaque, les trois mènent.',
        ],
        [
          'Ceux qui mènent ensemble font match nul, et la manche se finit sans les autres. À trois ou quatre, un échange n’a donc jamais un seul gagnant : il élimine des joueurs, et c’est un duel qui décide de la manche.',
        ],
      ),
      ties: chapter(
        'Un match nul coûte cher',
        [
          'Chaque joueur à égalité ajoute son plus gros jeton au butin, s’il en a un, et joue une autre carte. S’il n’y a plus de cartes, personne ne gagne : les jetons de la manche rejoignent le butin, et tout reste pour la manche suivante.',
        ],
        [
          'Seuls les joueurs à égalité continuent. Quand il ne leur reste qu’une carte, elle se joue toute seule.',
        ],
      ),
      doubles: chapter(
        'Sur un double, tout le monde mise',
        [
          'Avant les cartes, chacun ajoute une mise au butin : autant de jetons qu’en montre un dé. Tu choisis lesquels.',
        ],
        [
          'Si tu n’as pas assez de jetons, tu mises tout ce que tu as. S’il n’y a qu’une façon de miser, c’est fait pour toi.',
        ],
      ),
      end: chapter(
        'La fin',
        [
          'La partie se termine avec la manche qui vide le sac. Un joueur qui a abandonné ne peut pas gagner.',
        ],
        ['Si personne ne gagne cette dernière manche, son butin ne va à personne.'],
      ),
    },
    variantsTitle: 'Façons de jouer',
    variants: {
      strategy: chapter('Stratégie', [
        'On distribue les douze cartes. Tu vois ta main, et tu choisis ta carte en secret.',
      ]),
      chance: chapter(
        'Hasard',
        [
          'Les douze cartes sont posées face cachée, et tu en prends une sans la voir. Premier arrivé, premier servi.',
          'À trois ou quatre, chaque manche commence par un choix secret : noir ou blanc. Ceux de la couleur la plus choisie jouent pour le butin ; à deux contre deux, tout le monde joue.',
        ],
        ['Le jeton noir et blanc s’appelle aussi pile ou face : c’est le même jeton.'],
      ),
      keep_cards: chapter(
        'Garder les cartes restantes',
        [
          'À deux, on continue avec les cartes qui restent, et on ne redistribue que lorsqu’il n’y en a plus. À plus de deux, on redistribue à chaque manche.',
        ],
        ['Cela vaut en stratégie comme au hasard. Pouvoir s’en passer est un ajout de notre part.'],
      ),
      play_off: chapter(
        'Jouer le dernier butin',
        [
          'Si personne ne gagne la dernière manche, on en joue d’autres jusqu’à ce que quelqu’un prenne le butin.',
        ],
        [
          'C’est notre règle maison. Sans elle, il reste parfois un butin, surtout en stratégie à trois ou quatre.',
        ],
      ),
    },
    pictures: {
      goal: 'Le sac : vingt jetons de 1, treize de 5, huit de 10 et un de 25.',
      round: 'Les dés montrent 3 et 2 : cinq jetons cachés sont en jeu.',
      objects: 'L’aiguille bat la feuille, la feuille bat le caillou, le caillou bat l’aiguille.',
      ties: 'Deux cailloux font match nul. Un joueur paie un 10, l’autre un 25.',
      doubles: 'Un double 2 : chacun mise deux jetons.',
      chance: 'Des cartes face cachée, et le jeton noir et blanc.',
    },
  },
});
