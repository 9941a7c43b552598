from django.conf import settings
from django.db import models
from django.utils import timezone

from accounts.models import Player
from core.i18n import Words, words_for
from core.names import MAX_NAME, new_id
from games.chat.sayings import PHRASES, REACTIONS
from games.models import Table

MAX_TEXT = 280


class Message(models.Model):
    """One of `reaction`, `phrase` and `text` is filled in."""

    id = models.CharField(primary_key=True, max_length=24, default=new_id, editable=False)
    table = models.ForeignKey(Table, models.CASCADE, related_name="messages", db_index=False)
    sender = models.ForeignKey(Player, models.CASCADE, related_name="+")
    sent_at = models.DateTimeField(default=timezone.now)
    reaction = models.CharField(max_length=24, blank=True)
    phrase = models.CharField(max_length=24, blank=True)
    text = models.CharField(max_length=MAX_TEXT, blank=True)

    class Meta:
        indexes = [models.Index(fields=["table", "sent_at"], name="messages_of_a_table")]

    def __str__(self) -> str:
        return self.words(settings.LANGUAGE_CODE)[settings.LANGUAGE_CODE]

    def words(self, language: str) -> Words:
        return words_for(REACTIONS.get(self.reaction) or PHRASES.get(self.phrase) or self.text, language)


class Receipt(models.Model):
    """Lets a player read a message. None is made during a block, so unblocking reveals no old message."""

    message = models.ForeignKey(Message, models.CASCADE, related_name="receipts", db_index=False)
    reader = models.ForeignKey(Player, models.CASCADE, related_name="+")
    unread = models.BooleanField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["message", "reader"], name="one_receipt_a_reader")]

    def __str__(self) -> str:
        return f"{self.message_id} for {self.reader_id}"


class Mute(models.Model):
    listener = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    speaker = models.ForeignKey(Player, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["listener", "speaker"], name="one_mute_a_pair")]

    def __str__(self) -> str:
        return f"{self.listener_id} mutes {self.speaker_id}"


class Report(models.Model):
    """It keeps a copy of the text, since the message may be removed.

    An open one outlasts its sender's erasure, with their name, until it is handled or expires.
    """

    message = models.ForeignKey(Message, models.SET_NULL, null=True, related_name="reports")
    table = models.ForeignKey(Table, models.SET_NULL, null=True, related_name="+")
    sender = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    erased_name = models.CharField(max_length=MAX_NAME, blank=True)
    sender_erased_at = models.DateTimeField(null=True)
    reporter = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    said = models.CharField(max_length=MAX_TEXT)
    reason = models.CharField(max_length=MAX_TEXT, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    handled = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["message", "reporter"], name="one_report_a_reader")]

    def __str__(self) -> str:
        """Without the text: the admin's history stores this, and outlives the report."""
        return f"Report {self.pk}"
