import asyncio
import hashlib
import json
import random
import tracemalloc
from threading import Event

import psutil
import pytest
from asgiref.testing import ApplicationCommunicator
from django.conf import settings
from django.db import connection, connections
from django.http import FileResponse, HttpResponse, StreamingHttpResponse
from django.urls import path
from django.utils import translation

from config.asgi import application
from config.server import threads
from core.api.downloads import json_download

first_part_received = Event()


def parts():
    yield b"first"
    yield b"second" if first_part_received.wait(10) else b"too late"


def games():
    return ({"number": number, "log": "x" * 20_000} for number in range(1000))


urlpatterns = [
    path("stored", lambda request: FileResponse((settings.DATA_DIR / "stored").open("rb"))),
    path("stream", lambda request: StreamingHttpResponse(parts())),
    path("download", lambda request: json_download({"name": "Léa", "games": games()}, "all.json")),
    path("long", lambda request: HttpResponse(b"x" * 5_000_000)),
]


async def fetch(address, send, application=application):
    async def receive():
        return {"type": "http.request", "body": b""}

    scope = {"type": "http", "http_version": "1.1", "method": "GET", "path": address}
    await application(scope | {"query_string": b"", "headers": []}, receive, send)


@pytest.mark.urls(__name__)
def test_a_part_of_a_streaming_response_is_sent_before_the_next_is_made():
    async def get():
        scope = {"type": "http", "http_version": "1.1", "method": "GET", "path": "/stream"}
        client = ApplicationCommunicator(application, scope | {"query_string": b"", "headers": []})
        await client.send_input({"type": "http.request"})
        start, first = await client.receive_output(30), await client.receive_output(30)
        first_part_received.set()
        second = await client.receive_output(30)
        await client.wait(30)
        return start["status"], first["body"], second["body"]

    assert asyncio.run(get()) == (200, b"first", b"second")


@pytest.mark.urls(__name__)
def test_a_large_download_reaches_a_client_that_reads_late_and_is_never_held_in_memory():
    received = hashlib.sha256()

    async def send(message):
        received.update(message.get("body", b""))
        await asyncio.sleep(0.002)

    tracemalloc.start()
    asyncio.run(fetch("/download", send))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    whole = json.dumps({"name": "Léa", "games": list(games())}, separators=(",", ":"), ensure_ascii=False)
    assert received.digest() == hashlib.sha256(whole.encode()).digest()
    assert peak < len(whole) / 4


@pytest.mark.urls(__name__)
@pytest.mark.parametrize("size", [1000, 20_000_000])
def test_a_stored_file_is_sent_from_where_it_is(settings, tmp_path, monkeypatch, size):
    settings.DATA_DIR, received, ends = tmp_path, hashlib.sha256(), []
    (tmp_path / "stored").write_bytes(content := random.Random(0).randbytes(size))
    monkeypatch.setattr(threads, "TemporaryFile", None)  # As on a full disk.

    async def send(message):
        received.update(message.get("body", b""))
        ends.append(message["type"] == "http.response.body" and not message.get("more_body"))

    asyncio.run(fetch("/stored", send))
    assert received.digest() == hashlib.sha256(content).digest()
    assert (sum(ends), ends[-1]) == (1, True)
    assert not [file for file in psutil.Process().open_files() if file.path == str(tmp_path / "stored")]


@pytest.mark.urls(__name__)
def test_a_long_answer_is_not_held_in_memory_while_the_client_reads():
    sizes, held = [], []

    async def send(message):
        sizes.append(len(message.get("body", b"")))
        held.append(tracemalloc.get_traced_memory()[0])

    tracemalloc.start()
    asyncio.run(fetch("/long", send))
    tracemalloc.stop()
    assert sum(sizes) == 5_000_000
    assert max(held) < 2_500_000


@pytest.mark.urls(__name__)
def test_a_long_answer_arrives_whole_when_no_file_can_be_written(settings, tmp_path):
    settings.DATA_DIR, sizes = tmp_path / "missing", []

    async def send(message):
        sizes.append(len(message.get("body", b"")))

    asyncio.run(fetch("/long", send))
    assert sum(sizes) == 5_000_000


@pytest.mark.both_databases
@pytest.mark.django_db(transaction=True)
def test_a_response_that_streams_holds_no_connection_and_leaves_no_language(monkeypatch):
    monkeypatch.setitem(connection.settings_dict, "CONN_MAX_AGE", 0)  # As on PostgreSQL.
    used, languages, open_while_sent = [], [], []

    def django(environ, start_response):
        languages.append(translation.get_language())
        translation.activate("fr")
        connection.ensure_connection()
        used.append(connections["default"])
        start_response("200 OK", [])
        return StreamingHttpResponse([b"part"])

    async def send(message):
        open_while_sent.append(used[-1].connection is not None)

    one_thread = threads.run_in_threads(django, 1)
    with translation.override("en"):
        for _ in range(2):
            asyncio.run(fetch("/", send, one_thread))
    assert languages == ["en", "en"]
    assert open_while_sent == [False] * 6
