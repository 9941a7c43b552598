"""E-mail to a verified address, with one-click unsubscribe (RFC 8058)."""

from smtplib import SMTPRecipientsRefused

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core.mail import EmailMultiAlternatives
from django.core.signing import BadSignature, Signer
from django.template.loader import render_to_string

from accounts.models import Player
from accounts.notices.letters import Letter
from accounts.notices.models import Destination
from accounts.notices.ways.failure import Problem, Undelivered
from accounts.words import say

SALT = "tablee.notices.unsubscribe"


def verified_address(player: Player) -> str | None:
    if not settings.MAIL_ENABLED or player.user_id is None:
        return None
    verified = EmailAddress.objects.filter(user_id=player.user_id, verified=True).order_by("-primary", "pk")
    address: str | None = verified.values_list("email", flat=True).first()
    return address


def unsubscribing(token: str) -> str | None:
    """The id of the player that an unsubscribe link was made for."""
    try:
        return Signer(salt=SALT, sep=".").unsign(token)
    except BadSignature:
        return None


def send(destination: Destination, letter: Letter) -> None:
    if not (address := verified_address(destination.player)):
        raise Undelivered(Problem.GONE)
    token = Signer(salt=SALT, sep=".").sign(destination.player_id)
    links = {
        "open": (say(en="Open Tablée", fr="Ouvrir Tablée"), letter.url),
        "choose": (
            say(en="Choose what I get", fr="Choisir ce que je reçois"),
            f"{settings.PUBLIC_URL}/me/notices",
        ),
        "stop": (
            say(en="Stop these e-mails", fr="Arrêter ces e-mails"),
            f"{settings.PUBLIC_URL}/unsubscribe/{token}",
        ),
    }
    message = EmailMultiAlternatives(
        subject=" ".join(letter.title.split()),
        body="\n\n".join([letter.body, *(f"{label}\n{url}" for label, url in links.values())]),
        to=[address],
        headers={
            "List-Unsubscribe": f"<{settings.PUBLIC_URL}/api/v1/unsubscribe/{token}/>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
            "Auto-Submitted": "auto-generated",
            "Content-Language": letter.language,
            # The same on a retry, so that a mailbox can drop a double; Django's own names this machine.
            "Message-ID": f"<{letter.id}@{settings.PUBLIC_HOST}>",
        },
    )
    message.attach_alternative(
        render_to_string("notices/mail.html", {"letter": letter, **links}), "text/html"
    )
    try:
        message.send()
    except SMTPRecipientsRefused as refusal:
        for_good = any(code >= 500 for code, _ in refusal.recipients.values())
        raise Undelivered(Problem.REFUSED if for_good else Problem.UNREACHABLE) from None
    except OSError:
        raise Undelivered(Problem.UNREACHABLE) from None
