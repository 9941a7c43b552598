"""The site's data folder, and the one secret that every other key derives from."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

KEY_FILE = "secret.key"


def prepare_folder(folder: Path) -> Path:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Can't write to the data folder {folder}: {error.strerror}. Set TABLEE_DATA_DIR to another one."
        ) from None
    return folder


def stored_key(folder: Path) -> str:
    path = folder / KEY_FILE
    try:
        if not path.exists():
            # Linking is atomic and never replaces a file, so processes that start together get one key.
            with tempfile.NamedTemporaryFile("w", dir=folder) as draft:
                draft.write(secrets.token_urlsafe(48))
                draft.flush()
                os.fsync(draft.fileno())
                with suppress(FileExistsError):
                    os.link(draft.name, path)
        key = path.read_text("utf-8-sig", errors="replace").strip()
    except OSError as error:
        raise ImproperlyConfigured(f"Can't use the site's key {path}: {error.strerror}.") from None
    if not key or "\0" in key or "\N{REPLACEMENT CHARACTER}" in key:
        raise ImproperlyConfigured(
            f"The site's key {path} is {'damaged' if key else 'empty'}. Unzip a backup and put its {KEY_FILE}"
            " there, or delete the file to get a new key, which logs every browser out."
        )
    return key
