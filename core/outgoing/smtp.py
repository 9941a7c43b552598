"""Django's mail backend for this site.

Unlike the stock one, it has a deadline for the whole attempt, sends no password in clear beyond this
machine, takes passwords that are not ASCII, and logs the cause of a failure for the host.
"""

import logging
import smtplib
import socket
import ssl
from base64 import b64encode
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from email.headerregistry import Address
from email.policy import SMTP
from enum import StrEnum
from typing import Self

from django.core.cache import cache
from django.core.mail import DNS_NAME, EmailMessage
from django.core.mail.backends.base import BaseEmailBackend
from django.core.mail.message import sanitize_address
from django.dispatch import Signal

from core.caching import safely
from core.live_settings import LiveSettings, live
from core.outgoing import sockets

logger = logging.getLogger(__name__)

TIME_LIMIT = 15.0
AUTHENTICATION_REQUIRED = 530
FAILING_KEY = "mail:failing"
FAILING_SECONDS = 2 * 3600  # Longer than the longest wait between two attempts.


# (server, failure): the settings in force were tried. `failure` is None if the mail left.
attempted = Signal()


def parse_sender(header: str) -> Address:
    """In recent Pythons, `parseaddr` gives nothing for an address such as tablee@[IPv6:fd00::5]."""
    addresses: tuple[Address, ...] = SMTP.header_factory("From", header).addresses
    return addresses[0] if addresses else Address()


class Fault(StrEnum):
    UNKNOWN_HOST = "unknown_host"
    UNREACHABLE = "unreachable"
    CERTIFICATE = "certificate"
    NO_STARTTLS = "no_starttls"
    CONNECTION = "connection"
    LOGIN = "login"
    SENDER = "sender"
    MESSAGE = "message"


# What the server refused, and the variables to check.
REFUSALS = {
    Fault.CONNECTION: ("the connection", "EMAIL_URL"),
    Fault.LOGIN: ("the login", "EMAIL_URL and TABLEE_MAIL_PASSWORD"),
    Fault.SENDER: ("the sender", "TABLEE_MAIL_FROM"),
    Fault.MESSAGE: ("this mail", ""),
}


@dataclass(frozen=True)
class MailServer:
    host: str
    port: int
    user: str
    password: str = field(repr=False)
    tls_at_once: bool
    starttls: bool
    sender: str

    @classmethod
    def of(cls, given: LiveSettings) -> Self:
        return cls(
            given.EMAIL_HOST,
            given.EMAIL_PORT,
            given.EMAIL_HOST_USER,
            given.EMAIL_HOST_PASSWORD,
            given.EMAIL_USE_SSL,
            given.EMAIL_USE_TLS,
            given.DEFAULT_FROM_EMAIL,
        )

    @classmethod
    def in_force(cls) -> Self:
        """Read at one instant, so that a new password never meets the old server."""
        return cls.of(LiveSettings(live.chosen))


class MailFailed(Exception):
    """`answer` is the server's own, or the system's. `permanent`: the same attempt would fail again."""

    def __init__(self, fault: Fault, answer: str, *, permanent: bool = False) -> None:
        super().__init__(fault.value)
        self.fault, self.permanent = fault, permanent
        self.answer = " ".join("".join(one if one.isprintable() else " " for one in answer[:300]).split())

    @property
    def site_wide(self) -> bool:
        """Whether mail to anyone else would fail too."""
        return self.fault != Fault.MESSAGE


def is_failing() -> bool:
    """Whether the last attempt found the mail server or its settings at fault."""
    return bool(safely(cache.get, FAILING_KEY))


class Backend(BaseEmailBackend):
    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        now = LiveSettings(live.chosen)
        if not now.MAIL_ENABLED:
            return 0
        for message in email_messages:
            send(message, MailServer.of(now))
        return len(email_messages)


def send(message: EmailMessage, server: MailServer) -> None:
    """The host may try other settings than those in force. A failure of those is not the site's."""
    # Python and mail programs would decode such an address, and so reach another mailbox.
    if any("=?" in address for address in message.recipients()):
        raise MailFailed(Fault.MESSAGE, "", permanent=True)
    failure = None
    try:
        _send(message, server)
    except OSError as error:
        failure = _classify(error)
    if live.MAIL_ENABLED and server == MailServer.in_force():
        safely(cache.set, FAILING_KEY, bool(failure and failure.site_wide), FAILING_SECONDS)
        attempted.send(MailServer, server=server, failure=failure)
        if failure:
            level = logging.ERROR if failure.site_wide else logging.WARNING
            logger.log(level, "A mail was not sent. %s", _explain(failure))
    if failure:
        raise failure


class _NoStartTls(OSError):
    pass


class _Client(smtplib.SMTP):
    def __init__(self, connected: socket.socket, host: str, own_name: str) -> None:
        self.sock = connected
        super().__init__(host, local_hostname=own_name)

    def connect(self, *_: object, **__: object) -> tuple[int, bytes]:
        return self.getreply()

    def log_in(self, user: str, password: str) -> None:
        """smtplib takes only ASCII, while the mechanisms are defined for UTF-8 (RFC 4616)."""
        if (user + password).isascii():
            self.login(user, password)
            return
        self.ehlo_or_helo_if_needed()
        plain = "PLAIN" in self.esmtp_features.get("auth", "").split()
        code, reply = self.docmd("AUTH", "PLAIN" if plain else "LOGIN")
        for answer in [f"\0{user}\0{password}"] if plain else [user, password]:
            if code == 334:
                code, reply = self.docmd(b64encode(answer.encode(errors="surrogateescape")).decode())
        if code != 235:
            raise smtplib.SMTPAuthenticationError(code, reply)


def _send(message: EmailMessage, server: MailServer) -> None:
    recipients = [sanitize_address(address, "utf-8") for address in message.recipients()]
    content, own_name = message.message().as_bytes(linesep="\r\n"), DNS_NAME.get_fqdn()
    host, port, user, password = server.host, server.port, server.user, server.password
    with sockets.time_limit(TIME_LIMIT) as dialer:
        addresses = dialer.look_up(host, port)
        connected = dialer.connect(addresses, port)
        if server.tls_at_once:
            connected = sockets.tls().wrap_socket(connected, server_hostname=host)
        password_leaves = password and not all(address.is_loopback for address in addresses)
        with connected, closing(_Client(connected, host, own_name)) as client:
            if server.starttls or (password_leaves and not server.tls_at_once):
                _start_tls(client)
            if user and password:
                client.log_in(user, password)
            client.sendmail(parse_sender(message.from_email).addr_spec, recipients, content)
            with suppress(OSError):  # The mail has been accepted.
                client.quit()


def _start_tls(client: _Client) -> None:
    try:
        client.starttls(context=sockets.tls())
    except smtplib.SMTPNotSupportedError:
        raise _NoStartTls(
            "it does not offer STARTTLS, so neither the password nor the mail was given to it"
        ) from None


def _classify(error: OSError) -> MailFailed:
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        code, reply = next(iter(error.recipients.values()))
    elif isinstance(error, smtplib.SMTPResponseException):
        code, reply = error.smtp_code, error.smtp_error  # type: ignore[assignment]
    else:
        faults = {
            socket.gaierror: Fault.UNKNOWN_HOST,
            ssl.SSLCertVerificationError: Fault.CERTIFICATE,
            _NoStartTls: Fault.NO_STARTTLS,
        }
        return MailFailed(faults.get(type(error), Fault.UNREACHABLE), str(error).rstrip("."))
    if isinstance(error, smtplib.SMTPAuthenticationError) or code == AUTHENTICATION_REQUIRED:
        fault = Fault.LOGIN
    elif isinstance(error, smtplib.SMTPSenderRefused):
        fault = Fault.SENDER
    elif isinstance(error, smtplib.SMTPRecipientsRefused | smtplib.SMTPDataError):
        fault = Fault.MESSAGE
    else:
        fault = Fault.CONNECTION
    text = reply.decode(errors="replace") if isinstance(reply, bytes) else reply
    return MailFailed(fault, f"{code} {text}", permanent=500 <= code < 600)


def _explain(failure: MailFailed) -> str:
    """For the log. It names the page or the variable, whichever gave the setting at fault."""
    setting = "DEFAULT_FROM_EMAIL" if failure.fault == Fault.SENDER else "EMAIL_HOST"
    page = "the host's page" if setting in live.chosen else ""
    if failure.fault not in REFUSALS:
        advice = " SSL_CERT_FILE can name a private authority." if failure.fault == Fault.CERTIFICATE else ""
        return f"The mail server of {page or 'EMAIL_URL'} can't be used: {failure.answer}.{advice}"
    refused, variables = REFUSALS[failure.fault]
    advice = f": check {page or variables}" if variables else ""
    return f"The mail server refused {refused}{advice}. It said: {failure.answer}"
