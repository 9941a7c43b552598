"""Notices of friend requests."""

from collections.abc import Sequence

from django.db.models import Q

from accounts.models import Friendship, Player
from accounts.notices.kinds import Kind, Telling, register
from accounts.notices.models import Notice, Way
from accounts.notices.outbox import News, announce
from accounts.words import say

ASKED, ACCEPTED = "friend_request", "friend_accepted"


def tell_asked(to_id: str, by_id: str) -> None:
    announce([News(to_id, ASKED, by_id, sender_id=by_id)])


def tell_accepted(to_id: str, by_id: str) -> None:
    announce([News(to_id, ACCEPTED, by_id, sender_id=by_id)])


def _describe(player: Player, notices: Sequence[Notice]) -> dict[int, Telling]:
    senders = [notice.sender_id for notice in notices]
    ties = Friendship.objects.filter(Q(asked=player, asker__in=senders) | Q(asker=player, asked__in=senders))
    true: dict[tuple[str, str | None], Telling] = {}
    for tie in ties.select_related("asker", "asked"):
        other = tie.asked if tie.asker_id == player.pk else tie.asker
        if tie.accepted:
            title = say(en=f"{other.name} accepted your request", fr=f"{other.name} a accepté ta demande")
            how = say(en="You can now invite each other to play.", fr="Vous pouvez vous inviter à jouer.")
            true[ACCEPTED, other.pk] = Telling(title, [how], "/friends")
        elif tie.asked_id == player.pk:
            title = say(en=f"{other.name} wants to be your friend", fr=f"{other.name} te demande en ami")
            how = say(en="Friends invite each other in one tap.", fr="Entre amis, on s’invite en un geste.")
            true[ASKED, other.pk] = Telling(title, [how], "/friends")
    return {n.pk: true[n.kind, n.sender_id] for n in notices if (n.kind, n.sender_id) in true}


register(
    Kind(ASKED, ("A friend request", "Une demande d’ami"), _describe, rank=100),
    Kind(
        ACCEPTED,
        ("My friend request is accepted", "Ma demande d’ami est acceptée"),
        _describe,
        rank=101,
        off_by_default=(Way.MAIL,),
    ),
)
