from concurrent.futures import ThreadPoolExecutor

from core.rate_counters import Counters


def test_a_window_runs_from_its_first_use_and_then_starts_afresh(time_machine):
    time_machine.move_to(1000, tick=False)
    counters = Counters()
    counters.incr("léa", 10)
    time_machine.shift(9)
    assert (counters.incr("léa", 10), counters.get_expiry("léa"), counters.get("sam")) == (2, 1010, 0)
    time_machine.shift(1)
    assert (counters.get("léa"), counters.incr("léa", 10), counters.get_expiry("léa")) == (0, 1, 1020)


def test_lapsed_counters_are_forgotten_and_running_ones_kept(time_machine):
    time_machine.move_to(1000, tick=False)
    counters = Counters()
    counters.incr("minute", 60)
    counters.incr("day", 24 * 3600)
    time_machine.shift(61)
    counters.incr("new", 60)
    assert set(counters.windows) == {"day", "new"}


def test_threads_lose_no_count():
    counters = Counters()
    with ThreadPoolExecutor(8) as threads:
        counts = list(threads.map(lambda _: counters.incr("léa", 600), range(2000)))
    assert sorted(counts) == list(range(1, 2001))
