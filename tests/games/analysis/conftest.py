import pytest
from celery import current_app


@pytest.fixture
def no_broker(monkeypatch):
    """The test writes the reviews itself, when it chooses."""
    monkeypatch.setattr(current_app, "send_task", lambda *args, **kwargs: None)
