"""The folder that gets a copy of each backup.

It holds a marker file. An unplugged drive can leave an empty folder in its place, on the computer's own
disk, and the marker tells the two apart.
"""

import os
import re
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from django.apps import apps
from django.conf import settings

from config.host.backups import inventory
from config.host.backups.failures import KnownFailureError
from core.names import caseless, without_accents

MARKER = ".tablee-backups"
MARKER_TEXT = "Tablée copies its backups here only while it finds this file.\n"
EXAMPLE = {"win32": "E:\\Tablee", "darwin": "/Volumes/USB"}.get(sys.platform, "/media/usb")
QUOTED = re.compile(r"^[\"'`“‘«]\s*(.*?)\s*[\"'`”’»]$", re.DOTALL)


def from_typed(text: str) -> Path | None:
    """None unless it is a whole path."""
    text = QUOTED.sub(r"\1", text.strip())
    if text.lower().startswith("file:///"):
        text = url2pathname(urlsplit(text).path)
    text = os.path.expanduser(text)  # noqa: PTH111 - it leaves an unknown user as it is.
    if os.name == "posix" and not os.path.exists(text):  # noqa: PTH110 - it never raises.
        text = re.sub(r"\\(\W)", r"\1", text)  # As a terminal writes a folder that is dragged into it.
    path = Path(text)
    return path if path.is_absolute() and not re.search(r"[\x00-\x1f\ud800-\udfff]", text) else None


def as_on_disk(folder: Path) -> Path:
    """Mends its case and accents. Or "cle usb" would be made beside the drive "Clé USB", on another disk."""

    def plain(name: str) -> str:
        return without_accents(caseless(name))

    found = Path(folder.anchor)
    for name in folder.parts[1:]:
        alike = []
        with suppress(OSError):
            if not (found / name).exists():
                alike = [one for one in found.iterdir() if plain(one.name) == plain(name) and one.is_dir()]
        found = alike[0] if len(alike) == 1 else found / name
    return found


def is_inside(folder: Path, other: Path) -> bool:
    """Whatever the links on the way, and the case of the letters where the disk ignores it."""
    folder = Path(os.path.realpath(folder))
    if not other.exists():
        return folder.is_relative_to(other.resolve())
    return any(one.exists() and one.samefile(other) for one in (folder, *folder.parents))


def refuse_unsafe(folder: Path) -> None:
    static = [Path(app.path, "static") for app in apps.get_app_configs()]
    if any(is_inside(folder, one) for one in (settings.WHITENOISE_ROOT, *settings.STATICFILES_DIRS, *static)):
        raise KnownFailureError("served")
    if is_inside(folder, inventory.folder()):
        raise KnownFailureError("in_backups")


def mark(folder: Path) -> None:
    """It also proves that Tablée can write there."""
    refuse_unsafe(folder)
    if not folder.is_dir():
        raise KnownFailureError("not_a_folder" if folder.exists() else "missing")
    with tempfile.TemporaryFile(dir=folder, buffering=0) as file:
        file.write(MARKER_TEXT.encode())
        os.fsync(file.fileno())
    if not (folder / MARKER).is_file():
        (folder / MARKER).write_text(MARKER_TEXT, "utf-8")


def prepare(folder: Path) -> None:
    """Makes the last part of the path if it is new, unless its parent looks like an absent drive."""
    refuse_unsafe(folder)
    parent = folder.parent
    if not folder.exists() and parent.is_dir() and (os.path.ismount(parent) or any(parent.iterdir())):
        folder.mkdir(mode=0o700)
    mark(folder)


def require_present(folder: Path) -> None:
    refuse_unsafe(folder)
    if not (folder / MARKER).is_file():
        raise KnownFailureError("unplugged")
