from email.header import decode_header, make_header
from email.utils import make_msgid, parseaddr
from typing import get_args

from allauth.account.models import EmailAddress
from django.core.mail import EmailMessage
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from config.host import mail_settings, mail_status
from config.host.base_view import HostView
from config.host.choices import MAIL
from config.host.mail_settings import Security
from core.api.fields import BodySerializer, StrictCharField, StrictChoiceField, StrictIntegerField
from core.errors import ApiError
from core.live_settings import LiveSettings, live
from core.outgoing import smtp

# The field to mend. Any other fault is that of `host`.
FIELDS = {smtp.Fault.LOGIN: "password", smtp.Fault.SENDER: "sender", smtp.Fault.MESSAGE: "to"}


class OutgoingServer(Struct):
    """The password is never given back."""

    host: str
    port: int
    security: Security
    login: str
    sender: str


class SiteMail(Struct):
    """`fault` says why the last mail did not leave. The `fixed_by` fields name environment variables."""

    server: OutgoingServer | None
    fault: str | None
    fixed_by: str | None
    sender_fixed_by: str | None
    my_address: str | None


class MailTest(BodySerializer):
    to = StrictCharField(max_length=320, help_text="Who gets the test message.")


class NewMailServer(MailTest):
    host = StrictCharField(max_length=300, help_text="A port after it, as in host:587, wins over `port`.")
    port = StrictIntegerField(
        min_value=1, max_value=65535, allow_null=True, default=None, help_text="By default, the usual one."
    )
    security = StrictChoiceField(get_args(Security), default="starttls")
    login = StrictCharField(max_length=320, allow_blank=True, default="")
    password = StrictCharField(
        max_length=1000,
        allow_blank=True,
        default="",
        help_text="Empty keeps the saved one, if the host, port, security and login are the same.",
    )
    sender = StrictCharField(max_length=320, allow_blank=True, default="", help_text="By default, the login.")


def _shown(server: smtp.MailServer) -> OutgoingServer:
    security: Security = "tls" if server.tls_at_once else "starttls" if server.starttls else "none"
    name, address = parseaddr(server.sender)
    sender = f"{make_header(decode_header(name))} <{address}>" if name else address
    return OutgoingServer(server.host, server.port, security, server.user, sender)


def _send_test(server: smtp.MailServer, to: str) -> None:
    text = _("Hello,\n\nThis is a test from the Tablée at {address}. Its mail works.\n")
    domain = smtp.parse_sender(server.sender).domain
    message = EmailMessage(
        _("A test from Tablée"),
        text.format(address=live.PUBLIC_URL),
        server.sender,
        [to],
        headers={"Auto-Submitted": "auto-generated", "Message-ID": make_msgid(domain=domain)},
    )
    try:
        smtp.send(message, server)
    except smtp.MailFailed as failure:
        told = mail_status.describe(failure.fault, failure.answer)
        raise ApiError("invalid", told, field=FIELDS.get(failure.fault, "host")) from None


class MailView(HostView):
    def state(self) -> Response:
        mine = EmailAddress.objects.filter(user=self.player.user_id).order_by("-verified")
        return Response(
            SiteMail(
                server=_shown(smtp.MailServer.in_force()) if live.MAIL_ENABLED else None,
                fault=mail_status.current_fault() if live.MAIL_ENABLED else None,
                fixed_by=MAIL.fixed_by,
                sender_fixed_by=mail_settings.SENDER_VARIABLE if mail_settings.sender_is_fixed() else None,
                my_address=mine.values_list("email", flat=True).first(),
            )
        )


class Mail(MailView):
    throttle_scopes = {"PUT": ["mail_test"]}

    @extend_schema(operation_id="get_host_mail", responses={200: SiteMail})
    def get(self, request: Request) -> Response:
        return self.state()

    @extend_schema(operation_id="set_host_mail", request=NewMailServer, responses={200: SiteMail})
    def put(self, request: Request) -> Response:
        """Saves the settings only if the server takes a test message. A 400 quotes its refusal."""
        MAIL.refuse_if_fixed()
        body = self.body(NewMailServer)
        chosen = mail_settings.from_typed(body, MAIL.stored())
        tried = LiveSettings(mail_settings.to_settings(chosen))
        _send_test(smtp.MailServer.of(tried), mail_settings.to_address(body["to"]))
        MAIL.save(chosen)
        return self.state()

    @extend_schema(operation_id="delete_host_mail", responses={200: SiteMail})
    def delete(self, request: Request) -> Response:
        """Forgets the server and its password. Players keep their addresses."""
        MAIL.save(None)
        return self.state()


class Test(MailView):
    throttle_scopes = {"POST": ["mail_test"]}

    @extend_schema(operation_id="test_host_mail", request=MailTest, responses={200: SiteMail})
    def post(self, request: Request) -> Response:
        """Sends a test message with the settings in force. A 400 quotes the server's refusal."""
        to = mail_settings.to_address(self.body(MailTest)["to"])
        if not live.MAIL_ENABLED:
            raise ApiError("wrong_status", _("This site sends no mail"))
        _send_test(smtp.MailServer.in_force(), to)
        return self.state()
