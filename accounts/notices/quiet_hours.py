"""Quiet hours, in the player's time zone."""

from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo


def quiet_until(now: datetime, start: time, end: time, zone: ZoneInfo) -> datetime | None:
    """When the quiet hours that hold `now` end, or None outside them."""

    def is_quiet(moment: datetime) -> bool:
        wall = moment.astimezone(zone).time()
        return start <= wall < end if start <= end else not end <= wall < start

    if not is_quiet(now):
        return None
    # Stepping by minutes is also right on the nights when the clocks change.
    moment = now.astimezone(UTC).replace(second=0, microsecond=0)
    while is_quiet(moment):
        moment += timedelta(minutes=1)
    return moment
