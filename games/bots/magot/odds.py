"""What a move may bring, in a sentence for a hint."""

from games.bots.magot.crowd import draws, lead
from games.bots.magot.duel import Hand
from games.rules.magot.pieces import Tokens
from games.rules.options import Words

BLIND = Words(en="Here every choice has the same chance.", fr="Ici, tous les choix ont autant de chances.")


def of_ante(tokens: Tokens) -> Words:
    return Words(en=f"It costs you {sum(tokens)}.", fr=f"Ça te coûte {sum(tokens)}.")


def of_card(card: int, unseen: Hand, rivals: int) -> Words:
    if rivals == 1:
        cards, wins, losses = sum(unseen), unseen[(card + 1) % 3], unseen[(card + 2) % 3]
        return Words(
            en=f"Of the {cards} cards that it may meet, it beats {wins} and loses to {losses}.",
            fr=f"Sur {cards} cartes possibles en face, tu gagnes contre {wins} et tu perds contre {losses}.",
        )
    stays = round(
        10 * sum(chance for chance, theirs, _ in draws(unseen, rivals) if 0 in lead((card, *theirs)))
    )
    s = "" if stays == 1 else "s"
    return Words(
        en=f"About {stays} chance{s} in 10 to stay in the round.",
        fr=f"Environ {stays} chance{s * (stays > 1)} sur 10 de rester dans la manche.",
    )
