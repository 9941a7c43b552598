from games.rules.options import Choice, Option, Words

OPTIONS = (
    Option(
        id="secret_card",
        label=Words(en="Secret mission", fr="Mission secrète"),
        help=Words(
            en="To win, your pile also needs 3 cards of your secret colour. "
            "With many players the deck often runs out, and a smaller pile can then win.",
            fr="Pour gagner, il faut aussi 3 cartes de ta couleur secrète dans ta pile. "
            "À beaucoup, la pioche s’épuise souvent, et une pile plus petite peut alors gagner.",
        ),
    ),
    Option(
        id="steal_penalty",
        label=Words(en="Thieves pay", fr="Le voleur paie"),
        help=Words(
            en="If your steal fails, you also give that player a card from your row.",
            fr="Si ton vol rate, tu donnes en plus une carte de ta rangée à ce joueur.",
        ),
    ),
    Option(
        id="colour_cap",
        label=Words(en="Colour limit", fr="Limite par couleur"),
        help=Words(
            en="A pile holds only so many cards of each colour; the rest are discarded. "
            "The deck can run out before anyone wins.",
            fr="Une pile ne garde que ce nombre de cartes par couleur ; les autres sont défaussées. "
            "La pioche peut s’épuiser avant la victoire.",
        ),
        default=None,
        choices=(
            Choice(None, Words(en="No limit", fr="Sans limite")),
            Choice(3, Words(en="3 cards", fr="3 cartes")),
            Choice(4, Words(en="4 cards", fr="4 cartes"), max_seats=2),
        ),
    ),
    Option(
        id="steal_again",
        label=Words(en="Steal and play again", fr="Voler et rejouer"),
        help=Words(
            en="With two players, a successful steal earns you another turn.",
            fr="À deux, un vol réussi te fait rejouer.",
        ),
        matters_up_to=2,
    ),
)
