"""Each is sent inside the transaction that causes it, with the `tournament` locked."""

from django.dispatch import Signal

# With `by_id`, the organiser. It is None for a season that follows another.
opened = Signal()
# The tables of its `round` have all been made.
round_started = Signal()
finished = Signal()
