"""Merges a guest into the player that they have logged in as."""

from django.db import transaction
from django.db.models import Q

from accounts import credentials, friends, signals
from accounts.models import Block, Friendship, Player, blocked_with, lock_players


@transaction.atomic
def merge(guest: Player, *, into: Player) -> None:
    if guest.id not in lock_players(guest.id, into.id):
        return
    _move_blocks(guest.id, into.id)
    _move_friends(guest.id, into.id)
    signals.merged.send(Player, guest=guest, into=into)
    credentials.revoke(guest.credentials.all())
    guest.delete()


def _move_blocks(guest: str, into: str) -> None:
    for block in Block.objects.filter(Q(blocker=guest) | Q(blocked=guest)):
        blocker, blocked = (into if one == guest else one for one in (block.blocker_id, block.blocked_id))
        if blocker != blocked:
            Block.objects.get_or_create(blocker_id=blocker, blocked_id=blocked)


def _move_friends(guest: str, into: str) -> None:
    for old in Friendship.objects.involving(guest):
        other = old.other_id(guest)
        friends.announce(other)
        if other == into:
            continue
        asker, asked = (into, other) if old.asker_id == guest else (other, into)
        if kept := Friendship.objects.between(into, other).first():
            kept.accepted = kept.accepted or old.accepted or kept.asker_id != asker
            kept.save(update_fields=["accepted"])
        else:
            Friendship.objects.filter(id=old.id).update(asker=asker, asked=asked)
    blocked = blocked_with(into)
    Friendship.objects.involving(into).filter(Q(asker__in=blocked) | Q(asked__in=blocked)).delete()
    friends.announce(into)
