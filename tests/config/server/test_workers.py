from datetime import timedelta

from config.celery import app
from config.server.workers import Scheduler


def test_the_sweep_goes_on_when_the_machines_time_is_set_back(time_machine, monkeypatch):
    time_machine.move_to("2027-03-01 12:00+00:00", tick=False)
    scheduler, sent = Scheduler(app), []
    monkeypatch.setattr(scheduler, "apply_entry", lambda entry, producer: sent.append(entry.name))
    scheduler.tick()
    for seconds in (-3600, 1.1, 0, 0):  # A tick sends one task.
        time_machine.shift(timedelta(seconds=seconds))
        scheduler.tick()
    assert sorted(sent) == ["sweep", "tournaments"]


def test_the_beat_sleeps_until_a_task_is_due_rather_than_spin_before_it(time_machine, monkeypatch):
    time_machine.move_to("2027-03-01 12:00+00:00", tick=False)
    scheduler, sent = Scheduler(app), []
    monkeypatch.setattr(scheduler, "apply_entry", lambda entry, producer: sent.append(entry.name))
    time_machine.shift(timedelta(seconds=scheduler.tick()))
    scheduler.tick()
    assert sent
