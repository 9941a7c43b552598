"""E-mail to a verified address, with one-click unsubscribe (RFC 8058)."""

from allauth.account.models import EmailAddress
from django.core.mail import EmailMultiAlternatives
from django.core.signing import BadSignature, Signer
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from accounts.models import Player
from accounts.notices.messages import Message
from accounts.notices.models import Destination
from accounts.notices.transports import encoded_words
from accounts.notices.transports.failure import Problem, Undelivered
from core.live_settings import live
from core.outgoing.smtp import MailFailed, parse_sender

SALT = "tablee.notices.unsubscribe"


def verified_address(player: Player) -> str | None:
    if not live.MAIL_ENABLED or player.user_id is None:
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
            f"{live.PUBLIC_URL}/me/notices",
        ),
        "stop": (
            _("Stop these e-mails"),
            f"{live.PUBLIC_URL}/unsubscribe/{token}",
        ),
    }
    domain = parse_sender(live.DEFAULT_FROM_EMAIL).domain
    email = EmailMultiAlternatives(
        subject=encoded_words.literal(message.title),
        body="\n\n".join([message.body, *(f"{label}\n{url}" for label, url in links.values())]),
        from_email=live.DEFAULT_FROM_EMAIL,
        to=[address],
        headers={
            "List-Unsubscribe": f"<{live.PUBLIC_URL}/api/v1/unsubscribe/{token}/>",
            "Auto-Submitted": "auto-generated",
            "Content-Language": message.language,
            # The same on a retry, so a mailbox can drop a duplicate. Django's would name this machine.
            "Message-ID": f"<{message.id}@{domain}>",
        },
    )
    if live.PUBLIC_URL.startswith("https://"):  # The standard allows one click only over HTTPS.
        email.extra_headers["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    email.attach_alternative(
        render_to_string("notices/mail.html", {"message": message, **links}), "text/html"
    )
    try:
        email.send()
    except MailFailed as failure:
        if failure.site_wide:
            raise Undelivered(Problem.SITE_MAIL) from None
        raise Undelivered(Problem.REFUSED if failure.permanent else Problem.DEFERRED) from None
