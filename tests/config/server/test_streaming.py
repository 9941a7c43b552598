import asyncio
from threading import Event

import pytest
from asgiref.testing import ApplicationCommunicator
from django.http import StreamingHttpResponse
from django.urls import path

from config.asgi import application

first_part_received = Event()


def parts():
    yield b"first"
    yield b"second" if first_part_received.wait(10) else b"too late"


urlpatterns = [path("stream", lambda request: StreamingHttpResponse(parts()))]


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
