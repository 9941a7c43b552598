"""A table's watch link. Anyone at the table can make it or revoke it, and all see that it exists."""

from core.names import new_id
from games.tables import schemas
from games.tables.actions.locking import LockedTable


def open_link(locked: LockedTable) -> None:
    if not locked.table.watch_code:
        locked.table.watch_code = new_id()
        locked.save()


def revoke_link(locked: LockedTable) -> None:
    if code := locked.table.watch_code:
        locked.table.watch_code = None
        locked.unit.publish(code, schemas.UnwatchedMessage(code))
        locked.save()
