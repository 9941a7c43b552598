"""Saying, reading, muting, reporting and removing."""

from django.db.models import QuerySet

from accounts import friends
from accounts.live import push
from accounts.models import Player, blocked_with
from accounts.notices.models import Notice
from accounts.refusals import Refusal, not_found
from games import notices, reading, store
from games.models import FINISHED, PLAYING
from games.notices.kinds import MESSAGE
from games.sitting import Sitting
from games.talk import shapes
from games.talk.models import Message, Mute, Receipt, Report


def say(sitting: Sitting, sender: Player, reaction: str = "", phrase: str = "", text: str = "") -> Message:
    """The sender is never told who has blocked or muted them."""
    table = sitting.table
    if table.status not in (PLAYING, FINISHED):
        raise Refusal(
            "wrong_status",
            en="Table talk opens when the game starts.",
            fr="On peut se parler une fois la partie commencée.",
        )
    if text and not table.allow_text:
        raise Refusal(
            "forbidden",
            en="This table only allows reactions and set phrases.",
            fr="Cette table n’accepte que les réactions et les phrases toutes faites.",
        )
    readers = sitting.member_ids - blocked_with(sender.id)
    deaf = Mute.objects.filter(speaker=sender, listener__in=readers).values_list("listener", flat=True)
    told = readers - {sender.id, *deaf}
    with store.writing():
        message = Message.objects.create(
            table_id=table.id, sender=sender, reaction=reaction, phrase=phrase, text=text
        )
        Receipt.objects.bulk_create(
            Receipt(message=message, reader_id=one, unread=one in told) for one in readers
        )
        notices.tell_message(table.id, sender.id, told, message.words)
        for one in (sender.id, *told):
            push(one, shapes.TalkMessage(table.id, shapes.Message.of(message, one in told)))
    return message


def heard_by(player_id: str, table_id: str) -> QuerySet[Receipt]:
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
    with store.writing():
        Receipt.objects.filter(reader=player_id, message__table=table_id, unread=True).update(unread=False)
        notices.messages_read(player_id, table_id)


def mute(listener: Player, speaker_id: str) -> Player:
    """A mute holds at every table. Only someone met at one can be muted."""
    if speaker_id == listener.id:
        raise Refusal("invalid", en="You can’t mute yourself.", fr="Tu ne peux pas te mettre en sourdine.")
    met = reading.tables_of(listener.id).filter(id__in=reading.tables_of(speaker_id).values("id"))
    speaker = Player.objects.filter(id=speaker_id).first()
    if not (speaker and met.exists()):
        raise friends.nobody()
    with store.writing():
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
        raise Refusal("invalid", en="That is your own message.", fr="C’est ton propre message.")
    facts = {"table_id": table_id, "sender_id": message.sender_id, "said": str(message), "reason": reason}
    with store.writing():
        Report.objects.get_or_create(message=message, reporter=reporter, defaults=facts)


def remove(message: Message) -> None:
    """Takes a message off every screen, and out of the notices that may quote it."""
    with store.writing():
        for reader in message.receipts.values_list("reader", flat=True):
            push(reader, shapes.TalkMessage(message.table_id, None))
        _withdraw_notices(Notice.objects.filter(subject=message.table_id, sender=message.sender_id))
        message.delete()


def _withdraw_notices(among: QuerySet[Notice]) -> None:
    for player_id, table_id in among.filter(kind=MESSAGE).values_list("player", "subject"):
        notices.messages_read(player_id, table_id)
