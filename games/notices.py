"""Tells people what a change means for them."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from games.actions.change import Change


def record(change: "Change") -> None:
    """Called in the change's transaction, once the table is saved."""
