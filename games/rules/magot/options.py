"""What a host chooses for a table, and the orders that a player can leave at it."""

from games.rules.options import Choice, Option, Order, Words

OPTIONS = (
    Option(
        id="mode",
        label=Words(en="Way to play", fr="Façon de jouer"),
        help=Words(
            en="Strategy: you choose from your hand. Chance: you pick a face-down card.",
            fr="Stratégie : tu choisis dans ta main. Hasard : tu prends une carte face cachée.",
        ),
        default="strategy",
        choices=(
            Choice("strategy", Words(en="Strategy", fr="Stratégie")),
            Choice("chance", Words(en="Chance", fr="Hasard")),
        ),
        prominent=True,
    ),
    Option(
        id="keep_cards",
        label=Words(en="Keep the cards left", fr="Garder les cartes restantes"),
        help=Words(
            en="With two players, you play on with the cards left instead of dealing again each round.",
            fr="À deux, on continue avec les cartes qui restent au lieu de redistribuer à chaque manche.",
        ),
        default=True,
        matters_up_to=2,
    ),
    Option(
        id="play_off",
        label=Words(en="Play for the last loot", fr="Jouer le dernier butin"),
        help=Words(
            en="If nobody wins the last round, play on until someone does. Otherwise its loot is lost.",
            fr="Si personne ne gagne la dernière manche, on rejoue. Sinon, son butin est perdu.",
        ),
        prominent=True,
    ),
)

CHEAPEST_ANTE = Order(
    id="cheapest_ante",
    label=Words(en="Pay the cheapest ante", fr="Payer la mise la moins chère"),
    help=Words(
        en="On a double, your smallest tokens are paid for you.",
        fr="Sur un double, tes plus petits jetons sont misés pour toi.",
    ),
)
PICK_FOR_ME = Order(
    id="pick_for_me",
    label=Words(en="Pick for me", fr="Tirer au sort pour moi"),
    help=Words(
        en="In chance mode, your side and your face-down card are picked at random.",
        fr="En mode hasard, ta couleur et ta carte face cachée sont tirées au sort.",
    ),
)
AFTER_TIE = Order(
    id="after_tie",
    label=Words(en="If this exchange ties, play next", fr="En cas de match nul, jouer ensuite"),
    help=Words(
        en="In strategy mode, for this exchange only, and if you still hold that card.",
        fr="En mode stratégie, pour cet échange seulement, et si tu as encore cette carte.",
    ),
    default=None,
    choices=(
        Choice(None, Words(en="Ask me", fr="Me demander")),
        Choice("needle", Words(en="Needle", fr="Aiguille")),
        Choice("leaf", Words(en="Leaf", fr="Feuille")),
        Choice("stone", Words(en="Stone", fr="Caillou")),
    ),
    once=True,
)
