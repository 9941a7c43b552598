from django.dispatch import Signal

# (locked): a game has ended. Sent inside the transaction, once the table is saved.
finished = Signal()
