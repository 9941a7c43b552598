"""How the other apps hear of what happens to a player. Each is sent inside the transaction of its cause."""

from django.dispatch import Signal

# (guest, into): move what `guest` has to `into`. The guest is deleted afterwards.
merged = Signal()
# (player): return a dict of named sections for "export my data".
exporting = Signal()
# (player): remove what is personal and would not go with the player's row, which is deleted afterwards.
erasing = Signal()
# (blocker, blocked): end what is pending between them.
blocked = Signal()
# (code): return True if it is an invitation of yours, which lets a newcomer into a site for invited people.
vouching = Signal()
