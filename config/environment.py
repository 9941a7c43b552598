"""Reads the host's settings from the environment, and says which one is wrong."""

import os
import re
from ipaddress import ip_address, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured
from environ import Env

SWITCH = dict.fromkeys(["on", "true", "yes", "1"], True) | dict.fromkeys(["off", "false", "no", "0"], False)


def text(name: str, default: str = "") -> str:
    value = os.environ.get(name, "").strip()
    if len(value) > 1 and value[0] == value[-1] in "\"'":  # Some readers of settings files keep the quotes.
        value = value[1:-1]
    return value or default


def choice(name: str, default: str, among: list[str]) -> str:
    value = text(name, default).lower()
    if value not in among:
        raise ImproperlyConfigured(f"{name} must be one of {', '.join(among)}, not {value!r}.")
    return value


def switch(name: str, default: str) -> bool:
    return SWITCH[choice(name, default, list(SWITCH))]


def number(name: str, default: float, low: int, high: int, *, whole: bool = False) -> float:
    typed = text(name, str(default))
    try:
        value = int(typed) if whole else float(typed.replace(",", "."))
    except ValueError:
        value = low - 1
    if not low <= value <= high:
        kind = "a whole number" if whole else "a number"
        raise ImproperlyConfigured(f"{name} must be {kind} from {low} to {high}, not {typed!r}.")
    return value


def url(name: str, schemes: list[str], example: str) -> str:
    """The message never repeats the value, which may hold a password."""
    if not (value := text(name)):
        return ""
    try:
        parts = urlsplit(value)
        valid = parts.scheme in schemes and parts.port != 0 and bool(parts.netloc or parts.path[1:])
    except ValueError:
        valid = False
    if not valid:
        raise ImproperlyConfigured(f"{name} must be an address like {example}.")
    return value


def origin(name: str) -> str:
    """An address as a browser writes it in the Origin header."""
    if not (value := url(name, ["http", "https"], "https://games.example.org")):
        return ""
    parts = urlsplit(value)
    try:
        host = parts.netloc.lower().encode("idna").decode()
    except UnicodeError:
        host = ""
    if not (host and parts.hostname) or parts.path.strip("/") or parts.query or parts.fragment or "@" in host:
        raise ImproperlyConfigured(f"{name} must be a host with no path, like https://games.example.org.")
    usual_port = ":443" if parts.scheme == "https" else ":80"
    return f"{parts.scheme}://{host.removesuffix(usual_port)}"


def interface(name: str, default: str) -> str:
    """An address or a host name to listen on."""
    typed = text(name, default)
    value = typed.removeprefix("[").removesuffix("]")
    try:
        ip_address(value)
    except ValueError:
        if not re.fullmatch(r"[\w-]{1,63}(\.[\w-]{1,63})*", value, re.ASCII):
            raise ImproperlyConfigured(
                f"{name} must be an address like 127.0.0.1, with no scheme or port, not {typed!r}."
            ) from None
    return value


def networks(name: str, default: str) -> list[str]:
    try:
        return [
            str(ip_network(entry, strict=False)) for entry in text(name, default).replace(",", " ").split()
        ]
    except ValueError as error:
        raise ImproperlyConfigured(f"{name} must list addresses or networks: {error}.") from None


def hosts(name: str) -> list[tuple[str, int | None]]:
    """Each with its port, if it has one. A pasted address stands for its host."""
    try:
        listed = [urlsplit(f"//{entry.split('://')[-1]}") for entry in text(name).replace(",", " ").split()]
        return [((entry.hostname or ".").encode("idna").decode(), entry.port) for entry in listed]
    except ValueError:
        raise ImproperlyConfigured(f"{name} must list hosts, like ntfy.lan or 192.168.1.5:8080.") from None


def database(folder: Path) -> dict[str, Any]:
    address = url("DATABASE_URL", ["postgres", "postgresql"], "postgres://user:password@host/tablee")
    if not address:
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": folder / "tablee.sqlite3",
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
            },
        }
    config: dict[str, Any] = Env.db_url_config(address)
    # A short `reconnect_timeout` keeps the pool's back-off short, so it recovers soon after an outage.
    pool = {"min_size": 2, "max_size": 24, "timeout": 5, "reconnect_timeout": 5}
    options = {"connect_timeout": 5, **config.get("OPTIONS", {}), "pool": pool}
    return config | {"CONN_MAX_AGE": 0, "CONN_HEALTH_CHECKS": True, "OPTIONS": options}


def mail() -> dict[str, Any]:
    address = url("EMAIL_URL", ["smtp", "smtp+tls", "smtp+ssl", "smtps"], "smtp+tls://user:password@host:587")
    if not address:
        return {"EMAIL_BACKEND": "django.core.mail.backends.dummy.EmailBackend"}
    config: dict[str, Any] = Env.email_url_config(address)
    usual_port = 465 if config.get("EMAIL_USE_SSL") else 587 if config.get("EMAIL_USE_TLS") else 25
    return config | {"EMAIL_PORT": config["EMAIL_PORT"] or usual_port}
