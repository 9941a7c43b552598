"""Log lines, as JSON or as text. They hold nothing that would give access to an account or a table."""

import json
import logging
import re
import traceback
from collections.abc import Callable
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

HIDDEN = "[hidden]"
# Libraries' errors quote URLs (a webhook's URL is a secret), headers, database rows and e-mail addresses.
SECRETS = [
    (re.compile(r"(\b[a-z][a-z+]{1,15}://)(?:[^\s/]*@)?([^\s/?#'\"]+)[^\s'\"]*"), r"\1\2"),
    (re.compile(r"(\burl: |\bBearer )\S+"), rf"\1{HIDDEN}"),
    (re.compile(r"\b(DETAIL|CONTEXT|LINE \d+): .*"), rf"\1: {HIDDEN}"),
    (re.compile(r"[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+"), HIDDEN),
]


@lru_cache(16)
def log_once(log: Callable[[str], None], message: str) -> None:
    """For a fault that each request would report again."""
    log(message)


def redact(text: str) -> str:
    for pattern, replacement in SECRETS:
        text = pattern.sub(replacement, text)
    return text


def route_of(request: Any) -> str:
    """The URL pattern that a request matched. It is logged instead of the path, which may hold a code."""
    match = getattr(request, "resolver_match", None)
    if match is None:
        return "other"
    return "app" if match.url_name == "app" else f"/{match.route}"


def message_of(record: logging.LogRecord) -> str:
    if hasattr(record, "request") and isinstance(record.args, tuple):  # Django's messages quote the path.
        route = route_of(record.request)
        record.args = tuple(route if str(value).startswith("/") else value for value in record.args)
    return redact(record.getMessage())


def entry_of(record: logging.LogRecord) -> dict[str, Any]:
    """Add fields with `extra={"fields": {...}}`. Other extras are left out: libraries put secrets there."""
    entry = {
        "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
        "level": record.levelname.lower(),
        "logger": record.name,
        "message": message_of(record),
        **getattr(record, "fields", {}),
    }
    if record.name == "django.security.DisallowedHost":  # Django advises a setting that a host can't change.
        refusal = message_of(record).partition(" You may need")[0]
        entry["message"] = (
            f"{refusal} If people use that address, set TABLEE_PUBLIC_URL to it,"
            " add it to TABLEE_EXTRA_HOSTS, or give it on the host's page, under Address."
        )
    elif record.exc_info and (error := record.exc_info[1]):
        entry["error"] = redact("".join(traceback.format_exception(error)))
    return entry


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return json.dumps(entry_of(record), default=str)


class TextFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = entry_of(record)
        words = [entry.pop(name) for name in ("time", "level", "logger", "message")]
        error = entry.pop("error", "")
        line = " ".join([*words, *(f"{name}={value}" for name, value in entry.items())])
        return f"{line}\n{error}".rstrip()


def configuration(level: str, formatter: str) -> dict[str, Any]:
    # Below these levels, libraries repeat paths, addresses and the arguments of tasks.
    quiet = dict.fromkeys(["django", "uvicorn", "celery", "kombu", "psycopg", "urllib3"], "WARNING")
    quiet |= {"django.request": "ERROR"}
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"json": {"()": JsonFormatter}, "text": {"()": TextFormatter}},
        "handlers": {
            "stderr": {"class": "logging.StreamHandler", "formatter": formatter, "level": level.upper()}
        },
        "root": {"handlers": ["stderr"], "level": level.upper()},
        "loggers": {
            name: {"level": floor, "handlers": [], "propagate": True} for name, floor in quiet.items()
        },
    }
