"""A table's watch link. Anyone at the table can make it or revoke it, and all see that it exists."""

from accounts.names import new_id
from games import shapes
from games.actions.change import Change


def open_link(change: Change) -> None:
    if not change.table.watch_code:
        change.table.watch_code = new_id()
        change.save()


def revoke_link(change: Change) -> None:
    if code := change.table.watch_code:
        change.table.watch_code = None
        change.batch.tell(code, shapes.UnwatchedMessage(code))
        change.save()
