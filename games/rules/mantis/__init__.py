"""Mantis: bank the cards of a colour, or steal them, knowing only the back of the next card."""

from games.rules.mantis.game import Mantis

__all__ = ["Mantis"]
