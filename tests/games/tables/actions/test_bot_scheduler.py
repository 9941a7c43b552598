from queue import SimpleQueue
from threading import Event

from celery import current_app

from games.tables.actions import bot_scheduler


def test_a_bots_task_waits_for_its_pause_and_a_hanging_broker_delays_no_move(monkeypatch, settings):
    settings.BOT_DELAY = 3
    sent, broker_answers = SimpleQueue(), Event()

    def send_task(name, arguments, countdown, **_):
        if arguments == [["table"]]:  # Earlier tests may have left tasks of their own.
            sent.put((name, countdown, broker_answers.wait(10)))

    monkeypatch.setattr(current_app, "send_task", send_task)
    monkeypatch.setattr(bot_scheduler, "STALE_SECONDS", 60)
    bot_scheduler.act_soon({"table"})
    broker_answers.set()
    assert sent.get(timeout=30) == ("games.tables.tasks.run_due_work", 3, True)
