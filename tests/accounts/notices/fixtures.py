"""Fixtures for every test of notices."""

from datetime import UTC, timedelta

import pytest
from allauth.account.models import EmailAddress
from django.contrib.auth import get_user_model
from django.db.models import Min
from django.utils import timezone

from accounts.models import Player
from accounts.notices import delivery, sweep
from accounts.notices.models import Delivery, Notice
from games.models import Table
from tests.accounts.notices.receivers import MailServer, Phone, Receiver
from tests.games.seating import Clock, act_on_what_is_due
from tests.people import ok

__all__ = ["clock", "mail_server", "phone_of", "receiver"]


class DeliveringClock(Clock):
    """Also delivers notices, each at its due time."""

    def after_delivery(self):
        """A test may replace this, to note when things arrive."""

    def run(self, **duration):
        self.run_until(timezone.now() + timedelta(**duration))

    def run_until(self, end):
        while True:
            act_on_what_is_due()
            deliver_what_is_due()
            self.after_delivery()
            if (now := timezone.now()) >= end:
                return
            times = [
                model.objects.aggregate(first=Min("due_at"))["first"] for model in (Table, Notice, Delivery)
            ]
            first = min(filter(None, times), default=end)
            self.traveller.move_to(min(end, max(first, now + timedelta(seconds=1))).astimezone(UTC))
            self._beat()


def deliver_what_is_due():
    sweep.create_deliveries()
    claimed, until = sweep.claim()
    for destination in claimed:
        delivery.deliver(destination, until)


@pytest.fixture
def clock(clock):
    return DeliveringClock(clock.traveller)


@pytest.fixture
def receiver(settings):
    """A server on loopback that the operator has listed."""
    with Receiver() as server:
        settings.PRIVATE_RECEIVERS = [("127.0.0.1", server.port)]
        yield server


@pytest.fixture
def phone_of(receiver):
    """Subscribes a visitor's device to the stand-in push service."""

    def subscribe(visitor, name=None):
        phone = Phone(receiver, name or visitor.id)
        ok(visitor.put("notices/push/", **phone.subscription))
        return phone

    return subscribe


@pytest.fixture
def mail_server(settings):
    with MailServer() as server:
        settings.MAIL_ENABLED = True
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
        yield server


def give_address(visitor, address, *, verified=True):
    user = get_user_model().objects.create_user(username=f"u{visitor.id}")
    Player.objects.filter(pk=visitor.id).update(user=user)
    return EmailAddress.objects.create(user=user, email=address, verified=verified, primary=True)


def set_profile(visitor, **fields):
    player = Player.objects.get(pk=visitor.id)
    for name, value in fields.items():
        setattr(player, name, value)
    player.save(update_fields=fields)


def inbox(visitor):
    return ok(visitor.get("notices/"))["results"]


def settings_of(visitor):
    return ok(visitor.get("notices/settings/"))
