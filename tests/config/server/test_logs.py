import json
import logging
import sys

import pytest

from config.server import logs


def line(formatter, message, error=None):
    try:
        raise error or ValueError
    except Exception:
        caught = sys.exc_info() if error else None
    return formatter.format(logging.LogRecord("tablee", logging.ERROR, "", 0, "%s", (message,), caught))


@pytest.mark.parametrize("formatter", [logs.JsonFormatter(), logs.TextFormatter()])
@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Can't connect to redis://:SECRET@127.0.0.1:6379/0", "redis://127.0.0.1:6379"),
        ("404 for https://hooks.example.org/api/1/SECRET?x=SECRET today", "https://hooks.example.org today"),
        ("Max retries exceeded with url: /push/SECRET (Caused by timeout)", "(Caused by timeout)"),
        ("duplicate key\nDETAIL:  Key (invite_code)=(SECRET) already exists.", "duplicate key"),
        ("Authorization: Bearer SECRET", "Authorization"),
        ("{'SECRET@example.org': (550, 'No such user')}", "No such user"),
    ],
)
def test_what_an_error_quotes_is_hidden_and_its_cause_kept(formatter, text, kept):
    for written in (line(formatter, text), line(formatter, "Failed", RuntimeError(text))):
        assert "SECRET" not in written
        assert kept in written


def test_an_entry_is_one_line_of_json_with_its_traceback():
    written = line(logs.JsonFormatter(), "two\nlines", KeyError("seat"))
    entry = json.loads(written)
    assert "\n" not in written
    assert (entry["level"], entry["logger"], entry["message"]) == ("error", "tablee", "two\nlines")
    assert entry["error"].endswith("KeyError: 'seat'\n")
