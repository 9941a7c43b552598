"""What a move may bring, in a sentence for a hint."""

from collections.abc import Sequence

from games.bots import Situation
from games.bots.mantis.greedy import gain
from games.rules.mantis.cards import Colour
from games.rules.mantis.state import View
from games.rules.options import Words


def of_card(situation: Situation[View], target: int, faces: Sequence[Colour]) -> Words:
    """`faces` are those that the top card may still have."""
    gains = [cards for face in faces if (cards := gain(situation, target, face)) > 0]
    en, fr = ("score", "marquer") if target == situation.seat else ("take", "prendre")
    if not gains:
        words = Words(
            en=f"No chance to {en} cards this turn.", fr=f"Aucune chance de {fr} des cartes ce tour-ci."
        )
    else:
        low, high, s = min(gains), max(gains), "s" * (max(gains) > 1)
        en += f" {low} card{s}" if low == high else f" {low} to {high} cards"
        fr += f" {low} carte{s}" if low == high else f" {low} à {high} cartes"
        if len(gains) == len(faces):
            words = Words(en=f"You are sure to {en}.", fr=f"Tu vas {fr}, c’est sûr.")
        else:
            lucky = f"{len(gains)} chance{'s' * (len(gains) > 1)}"
            words = Words(en=f"{lucky} in {len(faces)} to {en}.", fr=f"{lucky} sur {len(faces)} de {fr}.")
    if len(faces) == 2:
        words["en"] += " One card with this back is already out."
        words["fr"] += " Une carte avec ce dos est déjà sortie."
    elif len(faces) == 1:
        words["en"] += " The two other cards with this back are already out."
        words["fr"] += " Les deux autres cartes avec ce dos sont déjà sorties."
    return words


def of_gift(held: int) -> Words:
    if held == 1:
        return Words(en="It is your only card of that colour.", fr="C’est ta seule carte de cette couleur.")
    return Words(en=f"You keep {held - 1} of that colour.", fr=f"Tu en gardes {held - 1} de cette couleur.")
