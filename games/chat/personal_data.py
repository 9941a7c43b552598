"""What becomes of a player's messages, mutes and reports when they are merged, exported or erased."""

from typing import Any

from django.db.models import F
from django.dispatch import receiver

from accounts import signals
from accounts.models import Player
from games.chat.models import Message, Mute, Receipt, Report


@receiver(signals.merged)
def merge(guest: Player, into: Player, **signal: Any) -> None:
    """A row that both had is kept once: the guest's copy is deleted with the guest."""
    Message.objects.filter(sender=guest).update(sender=into)
    Report.objects.filter(sender=guest).update(sender=into)
    received = Receipt.objects.filter(reader=into).values("message")
    Receipt.objects.filter(reader=guest).exclude(message__in=received).update(reader=into)
    reported = Report.objects.filter(reporter=into, message__isnull=False).values("message")
    Report.objects.filter(reporter=guest).exclude(message__in=reported).update(reporter=into)
    for side, other in (("listener", "speaker"), ("speaker", "listener")):
        kept = Mute.objects.filter(**{side: into}).values_list(other, flat=True)
        moving = Mute.objects.filter(**{side: guest}).exclude(**{f"{other}__in": [into.id, *kept]})
        moving.update(**{side: into})


@receiver(signals.exporting)
def export(player: Player, **signal: Any) -> dict[str, Any]:
    """Only what they wrote. Who reported or muted them is other players' data."""
    sent = Message.objects.filter(sender=player).order_by("sent_at")
    return {
        "messages": list(sent.values("table_id", "sent_at", "reaction", "phrase", "text")),
        "mutes": list(Mute.objects.filter(listener=player).values("created_at", name=F("speaker__name"))),
        "reports": list(Report.objects.filter(reporter=player).values("created_at", "said", "reason")),
    }


@receiver(signals.erasing)
def erase(player: Player, **signal: Any) -> None:
    """Their messages, and reports of those, cascade. A report that they made stays, with no name."""
    Report.objects.filter(reporter=player).update(reason="")
