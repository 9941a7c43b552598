"""Sends, reads, reports and removes messages, and mutes players."""

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from accounts import friends
from accounts.appearance import Reader
from accounts.models import Player, blocked_by, blocked_with, lock_players
from accounts.notices.models import Notice
from core import pubsub
from core.errors import ApiError, not_found
from core.transactions import write_transaction
from games.chat import reports, schemas
from games.chat.models import Message, Mute, Receipt, Report
from games.models import Status
from games.tables import queries
from games.tables.loaded import LoadedTable
from games.tables.notices import recording
from games.tables.notices.kinds import MESSAGE


def send(table_id: str, sender: Player, reaction: str = "", phrase: str = "", text: str = "") -> Message:
    """The sender is never told who has blocked or muted them."""
    with write_transaction():
        loaded, members = _load_with_members_locked(table_id, sender.id)
        if loaded.table.status not in (Status.PLAYING, Status.FINISHED):
            raise ApiError("wrong_status", _("Table talk opens when the game starts."))
        loaded.require_allowed("chat")
        # Whoever leaves a club is resigned, so one who still plays has claimed their seat.
        if loaded.table.status != Status.PLAYING or all(seat.resigned for seat in loaded.seats_of(sender.id)):
            loaded.require_admitted(sender.id)
        if text and not loaded.table.allow_text:
            raise ApiError("forbidden", _("This table only allows reactions and set phrases."))
        readers = loaded.member_ids - blocked_with(sender.id)
        muting = Mute.objects.filter(speaker=sender, listener__in=readers).values_list("listener", flat=True)
        notified = readers - {sender.id, *muting}
        message = Message.objects.create(
            table_id=table_id, sender=sender, reaction=reaction, phrase=phrase, text=text
        )
        Receipt.objects.bulk_create(
            Receipt(message=message, reader_id=one, unread=one in notified) for one in readers
        )
        recording.record_message(table_id, sender.id, notified, message.words(sender.language))
        for one in (sender.id, *notified):
            shown = schemas.Message.of(
                message, one in notified, Reader(one), members.get(one, sender).language
            )
            pubsub.publish_on_commit(one, schemas.TalkMessage(table_id, shown))
    return message


def _load_with_members_locked(table_id: str, player_id: str) -> tuple[LoadedTable, dict[str, Player]]:
    """None of them can then be erased, merged or blocked before the commit."""
    locked: set[str] = set()
    members: dict[str, Player] = {}
    while not (loaded := queries.load_for_player(table_id, player_id)).member_ids <= locked:
        members = lock_players(*loaded.member_ids)
        locked |= loaded.member_ids
    return loaded, members


def receipts_of(player_id: str, table_id: str, sender_id: str | None = None) -> QuerySet[Receipt]:
    """What a player can read at a table, newest first. Naming a sender overrides a mute or a block."""
    receipts = Receipt.objects.filter(reader=player_id, message__table=table_id)
    if sender_id:
        receipts = receipts.filter(message__sender=sender_id)
    else:
        muted = Mute.objects.filter(listener=player_id).values("speaker")
        receipts = receipts.exclude(message__sender__in=muted).exclude(
            message__sender__in=blocked_by(player_id)
        )
    return receipts.select_related("message__sender").order_by("-message__sent_at", "-id")


def announce_change(receipts: QuerySet[Receipt]) -> None:
    """Tells each reader of these messages, once, to fetch what they show again."""
    latest = dict(receipts.order_by("id").values_list("reader", "message__table").iterator())
    for reader_id, table_id in latest.items():
        pubsub.publish_on_commit(reader_id, schemas.TalkMessage(table_id, None))


def mark_read(player_id: str, table_id: str) -> None:
    with write_transaction():
        Receipt.objects.filter(reader=player_id, message__table=table_id, unread=True).update(unread=False)
        recording.withdraw_message(player_id, table_id)


def mute(listener: Player, speaker_id: str) -> Player:
    """A mute holds at every table. Only someone met at one can be muted."""
    if speaker_id == listener.id:
        raise ApiError("invalid", _("You can’t mute yourself."))
    met = queries.tables_of(listener.id).filter(id__in=queries.tables_of(speaker_id).values("id"))
    with write_transaction():
        speaker = lock_players(listener.id, speaker_id).get(speaker_id)
        if not (speaker and met.exists()) or speaker.is_screen:
            raise friends.no_such_player()
        Mute.objects.get_or_create(listener=listener, speaker=speaker)
        _withdraw_notices(Notice.objects.filter(player=listener, sender=speaker))
        announce_change(Receipt.objects.filter(reader=listener, message__sender=speaker))
    return speaker


def unmute(listener: Player, speaker_id: str) -> None:
    if Mute.objects.filter(listener=listener, speaker=speaker_id).delete()[0]:
        announce_change(Receipt.objects.filter(reader=listener, message__sender=speaker_id))


def report(reporter: Player, table_id: str, message_id: str, reason: str) -> None:
    """Reporting twice is harmless, and is still possible after muting or blocking the sender."""
    received = Message.objects.filter(id=message_id, table=table_id, receipts__reader=reporter)
    with write_transaction():
        _load_with_members_locked(table_id, reporter.id)
        if not (message := received.first()):
            raise not_found()
        if message.sender_id == reporter.id:
            raise ApiError("invalid", _("That is your own message."))
        facts = {"table_id": table_id, "sender_id": message.sender_id, "said": str(message), "reason": reason}
        if Report.objects.get_or_create(message=message, reporter=reporter, defaults=facts)[1]:
            reports.tell_administrators(reporter)


def remove_reported(chosen: QuerySet[Report]) -> int:
    """Removes their messages, and closes every report of those. Returns how many messages."""
    with write_transaction():
        messages = list(Message.objects.filter(reports__in=chosen).distinct())
        reports.handle(reports.of_same_messages(chosen))
        for message in messages:
            remove(message)
    return len(messages)


def remove(message: Message) -> None:
    """Takes a message off every screen, and out of the notices that may quote it."""
    with write_transaction():
        announce_change(message.receipts.all())
        _withdraw_notices(Notice.objects.filter(subject=message.table_id, sender=message.sender_id))
        message.delete()


def _withdraw_notices(among: QuerySet[Notice]) -> None:
    for player_id, table_id in among.filter(kind=MESSAGE).values_list("player", "subject"):
        recording.withdraw_message(player_id, table_id)
