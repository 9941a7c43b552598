"""Sends, reads, reports and removes messages, and mutes players."""

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from accounts import friends
from accounts.models import Player, blocked_with
from accounts.notices.models import Notice
from core import pubsub
from core.errors import ApiError, not_found
from core.transactions import write_transaction
from games.chat import schemas
from games.chat.models import Message, Mute, Receipt, Report
from games.models import Status
from games.tables import queries
from games.tables.loaded import LoadedTable
from games.tables.notices import recording
from games.tables.notices.kinds import MESSAGE


def send(
    loaded: LoadedTable, sender: Player, reaction: str = "", phrase: str = "", text: str = ""
) -> Message:
    """The sender is never told who has blocked or muted them."""
    table = loaded.table
    if table.status not in (Status.PLAYING, Status.FINISHED):
        raise ApiError("wrong_status", _("Table talk opens when the game starts."))
    if text and not table.allow_text:
        raise ApiError("forbidden", _("This table only allows reactions and set phrases."))
    readers = loaded.recipient_ids - blocked_with(sender.id)
    muting = Mute.objects.filter(speaker=sender, listener__in=readers).values_list("listener", flat=True)
    notified = readers - {sender.id, *muting}
    with write_transaction():
        message = Message.objects.create(
            table_id=table.id, sender=sender, reaction=reaction, phrase=phrase, text=text
        )
        Receipt.objects.bulk_create(
            Receipt(message=message, reader_id=one, unread=one in notified) for one in readers
        )
        recording.record_message(table.id, sender.id, notified, message.words)
        for one in (sender.id, *notified):
            pubsub.publish_on_commit(
                one, schemas.TalkMessage(table.id, schemas.Message.of(message, one in notified))
            )
    return message


def receipts_of(player_id: str, table_id: str) -> QuerySet[Receipt]:
    """What a player can read at a table, newest first."""
    muted = Mute.objects.filter(listener=player_id).values("speaker")
    return (
        Receipt.objects.filter(reader=player_id, message__table=table_id)
        .exclude(message__sender__in=muted)
        .exclude(message__sender__in=blocked_with(player_id))
        .select_related("message__sender")
        .order_by("-message__sent_at", "-id")
    )


def mark_read(player_id: str, table_id: str) -> None:
    with write_transaction():
        Receipt.objects.filter(reader=player_id, message__table=table_id, unread=True).update(unread=False)
        recording.withdraw_message(player_id, table_id)


def mute(listener: Player, speaker_id: str) -> Player:
    """A mute holds at every table. Only someone met at one can be muted."""
    if speaker_id == listener.id:
        raise ApiError("invalid", _("You can’t mute yourself."))
    met = queries.tables_of(listener.id).filter(id__in=queries.tables_of(speaker_id).values("id"))
    speaker = Player.objects.filter(id=speaker_id).first()
    if not (speaker and met.exists()):
        raise friends.no_such_player()
    with write_transaction():
        Mute.objects.get_or_create(listener=listener, speaker=speaker)
        _withdraw_notices(Notice.objects.filter(player=listener, sender=speaker))
    return speaker


def unmute(listener: Player, speaker_id: str) -> None:
    Mute.objects.filter(listener=listener, speaker=speaker_id).delete()


def report(reporter: Player, table_id: str, message_id: str, reason: str) -> None:
    """Reporting twice is harmless, and is still possible after muting or blocking the sender."""
    received = Message.objects.filter(id=message_id, table=table_id, receipts__reader=reporter)
    if not (message := received.first()):
        raise not_found()
    if message.sender_id == reporter.id:
        raise ApiError("invalid", _("That is your own message."))
    facts = {"table_id": table_id, "sender_id": message.sender_id, "said": str(message), "reason": reason}
    with write_transaction():
        Report.objects.get_or_create(message=message, reporter=reporter, defaults=facts)


def remove(message: Message) -> None:
    """Takes a message off every screen, and out of the notices that may quote it."""
    with write_transaction():
        for reader in message.receipts.values_list("reader", flat=True):
            pubsub.publish_on_commit(reader, schemas.TalkMessage(message.table_id, None))
        _withdraw_notices(Notice.objects.filter(subject=message.table_id, sender=message.sender_id))
        message.delete()


def _withdraw_notices(among: QuerySet[Notice]) -> None:
    for player_id, table_id in among.filter(kind=MESSAGE).values_list("player", "subject"):
        recording.withdraw_message(player_id, table_id)
