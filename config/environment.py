"""The settings that a host may change, read from the environment. docs/settings.md describes each."""

import os
import re
import sys
from ipaddress import ip_address, ip_network
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

import platformdirs
from django.core.exceptions import ImproperlyConfigured
from pydantic import AfterValidator, BeforeValidator, Field, ValidationError, model_validator
from pydantic_settings import BaseSettings, NoDecode

from config import addresses
from core.host_names import as_in_url

QUOTED = re.compile(r"^(['\"])(.*)\1$", re.DOTALL)


def url_with(*schemes: str) -> AfterValidator:
    def check(url: str) -> str:
        parts = urlsplit(url)
        if parts.scheme not in schemes or parts.port == 0 or not (parts.netloc or parts.path[1:]):
            raise ValueError
        return url

    return AfterValidator(check)


def to_site_name(name: str) -> str:
    """Django refuses every request for any other name, such as one with an underscore."""
    if not re.fullmatch(r"[a-z0-9-]+(\.[a-z0-9-]+)*", name):
        ip_address(name)
    return as_in_url(name)


def to_origin(url: str) -> str:
    """The address as a browser writes it in the Origin header."""
    parts = urlsplit(url)
    host = parts.netloc.lower().encode("idna").decode()
    to_site_name(urlsplit(f"//{host}").hostname or "")
    if parts.path.strip("/") or parts.query or parts.fragment or "@" in host:
        raise ValueError
    return f"{parts.scheme}://{host.removesuffix(':443' if parts.scheme == 'https' else ':80')}"


def to_host(text: str) -> str:
    host = text.removeprefix("[").removesuffix("]")
    if not re.fullmatch(r"[\w-]{1,63}(\.[\w-]{1,63})*", host, re.ASCII):
        ip_address(host)
    return host


def to_whole_path(text: str) -> str:
    if not (path := Path(os.path.expanduser(text))).is_absolute():  # noqa: PTH111 - there may be no home.
        raise ValueError
    return str(path).encode().decode()


def to_networks(text: str) -> list[str]:
    return [str(ip_network(entry, strict=False)) for entry in text.replace(",", " ").split()]


def to_hosts_and_ports(text: str) -> list[tuple[str, int | None]]:
    """Of a whole URL, only the host and the port are kept."""
    entries = [urlsplit(f"//{entry.split('://')[-1]}") for entry in text.replace(",", " ").split()]
    return [((entry.hostname or ".").encode("idna").decode(), entry.port) for entry in entries]


def to_names(text: str) -> list[str]:
    """As a browser writes them in the Host header, without the port."""
    return [to_site_name(name) for name, _port in to_hosts_and_ports(text)]


Switch = Annotated[bool, Field(description="one of on, true, yes, 1, off, false, no, 0")]
Host = Annotated[
    str, AfterValidator(to_host), Field(description="an address like 127.0.0.1, with no scheme or port")
]


class Variables(BaseSettings, case_sensitive=True, validate_default=False):
    """A field's description ends the sentence "NAME must be …", which is the error for a wrong value."""

    @model_validator(mode="before")
    @classmethod
    def trim(cls, values: dict[str, str]) -> dict[str, str]:
        """Some readers of settings files keep the quotes. An empty value stands for the default."""
        trimmed = {name: QUOTED.sub(r"\2", text.strip()) for name, text in values.items()}
        return {name: text for name, text in trimmed.items() if text}

    @classmethod
    def read(cls) -> Self:
        """The error never repeats the value, which may hold a password."""
        try:
            return cls()
        except ValidationError as error:
            name = str(error.errors()[0]["loc"][0])
            raise ImproperlyConfigured(f"{name} must be {cls.model_fields[name].description}.") from None


class Environment(Variables):
    """Those of mail are in mail.py."""

    TABLEE_DATA_DIR: Path = Path(platformdirs.user_data_dir("tablee", False))
    TABLEE_SECRET_KEY: str = Field(default="", repr=False)
    TABLEE_HOST: Host = "0.0.0.0"
    TABLEE_PORT: int = Field(default=8000, ge=1, le=65535, description="a whole number from 1 to 65535")
    TABLEE_PUBLIC_URL: Annotated[str, url_with("http", "https"), AfterValidator(to_origin)] = Field(
        default="", description="an address with no path or underscore, like https://games.example.org"
    )
    TABLEE_EXTRA_HOSTS: Annotated[list[str], NoDecode, BeforeValidator(to_names)] = Field(
        default=[], description="a list of names with no underscore, or addresses, like mypc.lan"
    )
    TABLEE_MDNS: Switch = True
    TABLEE_TRUSTED_PROXIES: Annotated[list[str], NoDecode, BeforeValidator(to_networks)] = Field(
        default=[], description="a list of addresses or networks, like 127.0.0.1 or 10.0.0.0/8"
    )
    DATABASE_URL: Annotated[dict[str, Any], NoDecode, BeforeValidator(addresses.to_postgres_parameters)] = (
        Field(
            default={},
            repr=False,
            description="an address like postgres://user:password@host/tablee, with only libpq's options,"
            " and %2F for a / in the password",
        )
    )
    REDIS_URL: Annotated[str, AfterValidator(addresses.to_redis_url)] = Field(
        default="",
        repr=False,
        description="an address like redis://host:6379/0, with %2F for a / in the password, and no option"
        f" but these on rediss://: {', '.join(sorted(addresses.REDIS_TLS_OPTIONS))}",
    )
    TABLEE_BACKUPS: Switch = True
    TABLEE_BACKUP_FOLDER: Annotated[str, AfterValidator(to_whole_path)] = Field(
        default="", description="the whole path of a folder, like /mnt/usb/tablee"
    )
    TABLEE_INVITED_ONLY: Switch = False
    TABLEE_PUBLIC_RECEIVERS: Switch = True
    TABLEE_PRIVATE_RECEIVERS: Annotated[
        list[tuple[str, int | None]], NoDecode, BeforeValidator(to_hosts_and_ports)
    ] = Field(default=[], description="a list of hosts, like ntfy.lan or 192.168.1.5:8080")
    TABLEE_BOT_DELAY: Annotated[float, BeforeValidator(lambda text: text.replace(",", "."))] = Field(
        default=1, ge=0, le=60, description="a number from 0 to 60"
    )
    TABLEE_RATE_LIMITS: Switch = True
    TABLEE_LOG_LEVEL: Annotated[Literal["info", "warning", "error"], BeforeValidator(str.lower)] = Field(
        default="warning", description="one of info, warning, error"
    )
    TABLEE_LOG_FORMAT: Annotated[Literal["json", "text"], BeforeValidator(str.lower)] = Field(
        default="text" if sys.stderr.isatty() else "json", description="one of json, text"
    )
    TABLEE_METRICS_HOST: Host = "127.0.0.1"
    TABLEE_METRICS_PORT: int = Field(default=0, ge=0, le=65535, description="a whole number from 0 to 65535")
    WHITENOISE_AUTOREFRESH: Switch = False  # `make dev` turns it on, to serve each new build of the app.

    @property
    def data_dir(self) -> Path:
        return Path(os.path.expanduser(self.TABLEE_DATA_DIR)).absolute()  # noqa: PTH111 - there may be no home.


def read() -> Environment:
    return Environment.read()
