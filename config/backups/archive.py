"""The format of a backup, and how one is read and checked."""

import hashlib
import json
import lzma
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any

import msgspec

FORMAT = 1
MANIFEST = "tablee-backup.json"
KEY = "secret.key"
UNREADABLE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, RuntimeError, ValueError)


class BackupError(Exception):
    """Its message is for the host."""


class Dump(msgspec.Struct):
    columns: list[str]
    rows: int


class Manifest(msgspec.Struct):
    format: int
    version: str
    created_at: datetime
    migrations: list[tuple[str, str]]
    tables: dict[str, Dump]
    sha256: dict[str, str]


def file_of(table: str) -> str:
    return f"tables/{table}.jsonl"


class Archive:
    def __init__(self, path: Path, root: Path | zipfile.Path) -> None:
        self.path, self.root = path, root
        self.manifest = self.read_manifest()

    def damaged(self, reason: str) -> BackupError:
        return BackupError(f"{self.path} is damaged: {reason}. Nothing was changed.")

    def newer(self, version: object) -> BackupError:
        return BackupError(
            f"{self.path} is from a newer Tablée ({version}). Upgrade first. Nothing was changed."
        )

    def read_manifest(self) -> Manifest:
        try:
            raw = json.loads((self.root / MANIFEST).read_bytes())
            if isinstance(raw, dict) and isinstance(raw.get("format"), int) and raw["format"] > FORMAT:
                raise self.newer(raw.get("version"))
            return msgspec.convert(raw, Manifest)
        except (*UNREADABLE, msgspec.MsgspecError) as error:
            raise self.damaged(f"{MANIFEST} can't be read ({error})") from None

    def verify(self) -> None:
        for name in [KEY, *map(file_of, self.manifest.tables)]:
            if not (self.root / name).is_file():
                raise self.damaged(f"{name} is missing")
            try:
                with (self.root / name).open("rb") as file:
                    digest = hashlib.file_digest(file, "sha256").hexdigest()  # type: ignore[call-overload]
            except UNREADABLE:
                raise self.damaged(f"{name} can't be read") from None
            if digest != self.manifest.sha256.get(name):
                raise self.damaged(f"{name} has changed since the backup was made")

    def key(self) -> str:
        return (self.root / KEY).read_bytes().decode()

    def rows(self, table: str) -> Iterator[list[Any]]:
        with (self.root / file_of(table)).open("rb") as file:
            yield from map(json.loads, file)


def find_root(path: Path, top: Path | zipfile.Path) -> Path | zipfile.Path:
    """Unzipping and zipping again, as some browsers and file managers do, adds a folder."""
    if (top / MANIFEST).is_file():
        return top
    found = [folder for folder in top.iterdir() if folder.is_dir() and (folder / MANIFEST).is_file()]
    if len(found) != 1:
        raise BackupError(f"{path} is not one Tablée backup. Name the file that 'tablee backup' made.")
    return found[0]


def describe_non_zip(path: Path) -> str:
    with path.open("rb") as file:
        start = file.read(16)
    if start.startswith(b"SQLite format 3"):
        return (
            "is a SQLite database, not a backup. To go back to it, copy it over tablee.sqlite3 (see the docs)"
        )
    if start.startswith(b"PK"):
        return "is damaged, or was not copied to its end"
    return "is not a Tablée backup, which is a zip file made by 'tablee backup'" if start else "is empty"


@contextmanager
def opened(path: Path) -> Iterator[Archive]:
    """`path` is the zip file, or the folder that it was unzipped to."""
    if path.is_dir():
        yield Archive(path, find_root(path, path))
        return
    try:
        zipped = zipfile.ZipFile(path)
    except UNREADABLE:
        raise BackupError(f"{path} {describe_non_zip(path)}. Nothing was changed.") from None
    with zipped:
        yield Archive(path, find_root(path, zipfile.Path(zipped)))
