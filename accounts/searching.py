"""Finds players for the site's host, by a name as people type it."""

from typing import NamedTuple

from django.db.models import QuerySet

from accounts.models import Player, User
from core.names import name_key, without_accents


class Found(NamedTuple):
    """Ids, in the order of the players searched."""

    exact: list[str]
    partial: list[str]


def people() -> QuerySet[Player]:
    return Player.objects.filter(is_screen=False)


def search(typed: str, among: QuerySet[Player]) -> Found:
    """By name, username or id. It reads every name, since no database compares them this way."""
    found, key, user = Found([], []), _key(typed), User.objects.named(typed)
    for player_id, name, user_id in among.values_list("id", "name", "user").iterator():
        name_as_key = _key(name)
        if key in (name_as_key, player_id) or (user and user.id == user_id):
            found.exact.append(player_id)
        elif key and key in name_as_key:
            found.partial.append(player_id)
    return found


def _key(name: str) -> str:
    """Without accents, which people leave out. Two names that differ only by them are both found."""
    return without_accents(name_key(name)).replace("-", " ")
