from django.dispatch import Signal

# (change): a game has ended. Sent inside the transaction, once the table is saved.
finished = Signal()
