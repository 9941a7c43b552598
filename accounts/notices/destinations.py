"""A player says where they want to be told."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from allauth.account.models import EmailAddress
from django.db import transaction
from django.db.models import Q
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.utils import timezone

from accounts.models import Credential, Player
from accounts.notices.kinds import TEST, Kind, Telling, register
from accounts.notices.models import Delivery, Destination, Format, Notice, Way
from accounts.notices.outbox import News, announce
from accounts.notices.ways import guard, mail, push, webhook
from accounts.refusals import Refusal
from accounts.words import say

MAX_DEVICES = 20
FRESH_START = {"active": True, "failures": 0, "problem": "", "retry_at": None}


@transaction.atomic
def subscribe(credential: Credential, endpoint: str, p256dh: str, auth: str) -> None:
    target = _target(endpoint, "endpoint")
    if not (target.secure or target.listed):
        raise Refusal(
            "invalid", field="endpoint", en="A push service uses HTTPS.", fr="Un service push utilise HTTPS."
        )
    if not push.are_device_keys(p256dh, auth):
        raise Refusal(
            "invalid",
            field="keys",
            en="These are not the keys of a push subscription.",
            fr="Ce ne sont pas les clés d’un abonnement push.",
        )
    digest = sha256(endpoint.encode()).hexdigest()
    # A browser has one subscription, and tells only the last player who used it.
    Destination.objects.filter(url_digest=digest).exclude(credential=credential).delete()
    device = {"url": endpoint, "url_digest": digest, "device_key": p256dh, "secret": auth}
    Destination.objects.update_or_create(
        credential=credential, defaults={"player": credential.player, "way": Way.PUSH, **device}
    )
    others = Destination.objects.filter(player=credential.player, way=Way.PUSH).exclude(credential=credential)
    for unused in others.order_by("-credential__used_at")[MAX_DEVICES - 1 :]:
        unused.delete()


@transaction.atomic
def set_webhook(player: Player, typed: str, chosen: str | None) -> None:
    scheme, slashes, rest = typed.partition("://")
    url = f"{scheme.lower()}://{rest}" if slashes else f"https://{typed}"
    _target(url, "url")
    shape = chosen or webhook.guess_format(url)
    if shape == Format.NTFY and not webhook.names_a_topic(url):
        raise Refusal(
            "invalid",
            field="url",
            en="An ntfy address ends with your topic, like ntfy.sh/my-topic.",
            fr="Une adresse ntfy finit par ton sujet, comme ntfy.sh/mon-sujet.",
        )
    changes = {"url": url, "format": shape, "sent_at": None, **FRESH_START}
    destination, _ = Destination.objects.update_or_create(
        player=player,
        way=Way.WEBHOOK,
        defaults=changes,
        create_defaults=changes | {"secret": webhook.new_secret()},
    )
    destination.delivery_set.exclude(shown_in="").delete()
    destination.delivery_set.update(due_at=timezone.now())


def set_mail(player: Player, *, on: bool) -> None:
    if on and not mail.verified_address(player):
        raise Refusal(
            "wrong_status",
            en="Add an e-mail address to your account and verify it first.",
            fr="Ajoute d’abord une adresse e-mail à ton compte, et vérifie-la.",
        )
    Destination.objects.update_or_create(player=player, way=Way.MAIL, defaults=FRESH_START | {"active": on})


@receiver(post_save, sender=EmailAddress)
def _open_mailbox(instance: EmailAddress, raw: bool, **_: Any) -> None:
    """A verified address gets mail, unless its owner has unsubscribed."""
    if instance.verified and not raw and (player := Player.objects.filter(user=instance.user_id).first()):
        Destination.objects.get_or_create(player=player, way=Way.MAIL)
        Destination.objects.filter(player=player, way=Way.MAIL).update(failures=0, problem="", retry_at=None)


@transaction.atomic
def send_test(player: Player, way: str | None) -> None:
    """At once, whatever the hour, and also where delivery had been given up."""
    announce([News(player.pk, TEST, TEST)])
    tests = Notice.objects.filter(player=player, kind=TEST)
    tests.update(due_at=None)
    notice = tests.get()
    Delivery.objects.bulk_create(
        Delivery(destination=destination, notice=notice, revision=notice.revision, due_at=notice.created_at)
        for destination in Destination.objects.filter(Q(active=True) | ~Q(problem=""), player=player)
        if way in (None, destination.way)
    )


def _describe_test(_: Player, notices: Sequence[Notice]) -> dict[int, Telling]:
    title = say(en="It works!", fr="Ça marche !")
    how = say(en="This is how Tablée will tell you the news.", fr="C’est comme ça que Tablée te préviendra.")
    return {notice.pk: Telling(title, [how], "/me/notices") for notice in notices}


def _target(url: str, field: str) -> guard.Target:
    try:
        target = guard.parse(url)
    except ValueError:
        raise Refusal(
            "invalid",
            field=field,
            en="This is not a web address. Copy it whole, from https:// on.",
            fr="Ce n’est pas une adresse web. Copie-la en entier, à partir de https://.",
        ) from None
    if guard.is_plainly_barred(target):
        raise Refusal(
            "invalid",
            field=field,
            en="This server may not send to that address. Whoever runs it can allow it.",
            fr="Ce serveur ne peut pas écrire à cette adresse. La personne qui le gère peut l’autoriser.",
        )
    return target


register(Kind(TEST, ("A test", "Un essai"), _describe_test, rank=1000))
