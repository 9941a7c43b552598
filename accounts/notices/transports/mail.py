"""E-mail to a verified address, with one-click unsubscribe (RFC 8058)."""

from smtplib import SMTPRecipientsRefused

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core.mail import EmailMultiAlternatives
from django.core.signing import BadSignature, Signer
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from accounts.models import Player
from accounts.notices.messages import Message
from accounts.notices.models import Destination
from accounts.notices.transports.failure import Problem, Undelivered

SALT = "tablee.notices.unsubscribe"


def verified_address(player: Player) -> str | None:
    if not settings.MAIL_ENABLED or player.user_id is None:
        return None
    verified = EmailAddress.objects.filter(user_id=player.user_id, verified=True).order_by("-primary", "pk")
    address: str | None = verified.values_list("email", flat=True).first()
    return address


def player_id_of(token: str) -> str | None:
    """The id of the player that an unsubscribe link was made for."""
    try:
        return Signer(salt=SALT, sep=".").unsign(token)
    except BadSignature:
        return None


def send(destination: Destination, message: Message) -> None:
    if not (address := verified_address(destination.player)):
        raise Undelivered(Problem.GONE)
    token = Signer(salt=SALT, sep=".").sign(destination.player_id)
    links = {
        "open": (_("Open Tablée"), message.url),
        "choose": (
            _("Choose what I get"),
            f"{settings.PUBLIC_URL}/me/notices",
        ),
        "stop": (
            _("Stop these e-mails"),
            f"{settings.PUBLIC_URL}/unsubscribe/{token}",
        ),
    }
    email = EmailMultiAlternatives(
        subject=" ".join(message.title.split()),
        body="\n\n".join([message.body, *(f"{label}\n{url}" for label, url in links.values())]),
        to=[address],
        headers={
            "List-Unsubscribe": f"<{settings.PUBLIC_URL}/api/v1/unsubscribe/{token}/>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
            "Auto-Submitted": "auto-generated",
            "Content-Language": message.language,
            # The same on a retry, so a mailbox can drop a duplicate. Django's would name this machine.
            "Message-ID": f"<{message.id}@{settings.PUBLIC_HOST}>",
        },
    )
    email.attach_alternative(
        render_to_string("notices/mail.html", {"message": message, **links}), "text/html"
    )
    try:
        email.send()
    except SMTPRecipientsRefused as error:
        for_good = any(code >= 500 for code, _ in error.recipients.values())
        raise Undelivered(Problem.REFUSED if for_good else Problem.UNREACHABLE) from None
    except OSError:
        raise Undelivered(Problem.UNREACHABLE) from None
