"""Answers with a file that may be too large to hold in memory."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from django.conf import settings
from django.db.models import QuerySet
from django.http import FileResponse, HttpResponse, HttpResponseBase
from django.utils.http import content_disposition_header

from core.api.json import encode
from core.errors import unavailable

IN_MEMORY_BYTES = 512 * 1024


class Sections(dict[str, Any]):
    """An item that has long sections of its own."""


def json_download(sections: dict[str, Any], name: str) -> HttpResponseBase:
    """A section that is an iterator or a query is written one item at a time."""

    def write(file: IO[bytes]) -> None:
        for part in _parts(sections):  # `writelines` would hold them all in memory.
            file.write(part)

    return download(write, name, "application/json")


def download(write: Callable[[IO[bytes]], None], name: str, content_type: str) -> HttpResponseBase:
    """The file is whole before the answer starts, so that a failure is an error, not a file cut short."""
    with ExitStack() as stack:
        file = stack.enter_context(SpooledTemporaryFile(IN_MEMORY_BYTES, dir=str(settings.DATA_DIR)))
        try:
            write(file)
            size = file.tell()
            file.seek(0)
        except OSError as error:  # The disk is full.
            raise unavailable() from error
        options: dict[str, Any] = {
            "content_type": content_type,
            "headers": {"Content-Disposition": content_disposition_header(True, name)},
        }
        if size <= IN_MEMORY_BYTES:
            return HttpResponse(file.read(), **options)
        stack.pop_all()  # The response closes the file.
        return FileResponse(file, **options)


def _parts(sections: dict[str, Any]) -> Iterator[bytes]:
    yield b"{"
    for number, (name, section) in enumerate(sections.items()):
        yield b"," * bool(number) + encode(name) + b":"
        items = section.iterator(200) if isinstance(section, QuerySet) else section
        if isinstance(items, Iterator):
            yield b"["
            for place, item in enumerate(items):
                yield b"," * bool(place)
                yield from _parts(item) if isinstance(item, Sections) else [encode(item)]
            yield b"]"
        else:
            yield encode(section)
    yield b"}"
