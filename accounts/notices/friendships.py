"""Notices of friend requests."""

from collections.abc import Sequence

from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import Friendship, Player
from accounts.notices.kinds import Kind, RenderedNotice, register
from accounts.notices.models import Notice, Way
from accounts.notices.outbox import NewNotice, announce
from core.bidi import isolate

ASKED, ACCEPTED = "friend_request", "friend_accepted"


def notify_asked(to_id: str, by_id: str) -> None:
    announce([NewNotice(to_id, ASKED, by_id, sender_id=by_id)])


def notify_accepted(to_id: str, by_id: str) -> None:
    announce([NewNotice(to_id, ACCEPTED, by_id, sender_id=by_id)])


def _render(player: Player, notices: Sequence[Notice]) -> dict[int, RenderedNotice]:
    senders = [notice.sender_id for notice in notices]
    friendships = Friendship.objects.filter(
        Q(asked=player, asker__in=senders) | Q(asker=player, asked__in=senders)
    )
    valid: dict[tuple[str, str | None], RenderedNotice] = {}
    for friendship in friendships.select_related("asker", "asked"):
        other = friendship.other(player.pk)
        if friendship.accepted:
            title = _("{name} accepted your request").format(name=isolate(other.name))
            how = _("You can now invite each other to play.")
            valid[ACCEPTED, other.pk] = RenderedNotice(title, [how], "/friends")
        elif friendship.asked_id == player.pk:
            title = _("{name} wants to be your friend").format(name=isolate(other.name))
            how = _("Friends invite each other in one tap.")
            valid[ASKED, other.pk] = RenderedNotice(title, [how], "/friends")
    return {n.pk: valid[n.kind, n.sender_id] for n in notices if (n.kind, n.sender_id) in valid}


register(
    Kind(ASKED, gettext_lazy("A friend request"), _render, rank=100),
    Kind(
        ACCEPTED,
        gettext_lazy("My friend request is accepted"),
        _render,
        rank=101,
        off_by_default=(Way.MAIL,),
    ),
)
