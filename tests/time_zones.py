from datetime import datetime
from zoneinfo import ZoneInfo


def far_from_midnight():
    """For tests on the real clock: a zone far from UTC, with no summer time, whose date will last hours."""
    zones = ("Asia/Tokyo", "Pacific/Honolulu")
    return next(zone for zone in zones if 2 <= datetime.now(ZoneInfo(zone)).hour < 22)
