"""Fills a site's database with running tables, and times its sweep. Run in the site's environment:

python -m tools.benchmarks.server.stocking fill TOTAL | due COUNT ROUNDS | sweep ROUNDS | seat COUNT
"""

import json
import statistics
import sys
import time
from datetime import timedelta

import django

from tools.benchmarks.rows import twin

django.setup()

from django.db import connection, transaction  # noqa: E402
from django.utils import timezone  # noqa: E402

from accounts import credentials  # noqa: E402
from accounts.models import Credential, Player  # noqa: E402
from core import pubsub  # noqa: E402
from core.names import new_code, new_id  # noqa: E402
from core.statements import marks  # noqa: E402
from games.models import LogEntry, Seat, Table  # noqa: E402
from games.tables import tasks  # noqa: E402
from games.tables.actions import joining, moves, new_table  # noqa: E402
from games.tables.actions.locking import lock_table  # noqa: E402
from games.tables.move_queue import move_queue  # noqa: E402

MOVES_IN_EACH = 4
STORED = "Stored"


def model_table():
    host, rival = (Player.objects.create(name=STORED) for _ in range(2))
    table = new_table.open_lobby(host, game="mantis", seats=2, options={}, turn_seconds=3 * 24 * 3600).table
    with lock_table(table.id) as loaded:
        joining.join(loaded, rival)
    for _ in range(MOVES_IN_EACH):
        mover = loaded.seats[loaded.waiting_for[0]].player_id
        loaded = move_queue.play(
            moves.MoveRequest(table.id, mover, loaded.table.decision, {"type": "score"})
        ).table
    return Table.objects.get(id=table.id)


def copy_rows(cursor, rows, source, **changes):
    """Copies these rows for each row of `source`. `changes` are in SQL: the ORM would take minutes."""
    names = [field.column for field in rows.model._meta.concrete_fields]
    listed = ", ".join(f'"{name}"' for name in names)
    values = ", ".join(changes.get(name, f'r."{name}"') for name in names)
    table, ids = rows.model._meta.db_table, [row.pk for row in rows]
    cursor.execute(
        f"INSERT INTO {table} ({listed}) SELECT {values} FROM {source} c CROSS JOIN {table} r"
        f" WHERE r.id IN ({marks(len(ids))})",
        ids,
    )


def fill(total):
    """Copies of one game in mid-play, four to each pair of players."""
    model = model_table()
    pairs = [(new_id(), new_id()) for _ in range(total // 4)]
    copies = [(new_id(), new_code(10), *pairs[number // 4]) for number in range(total - 1)]
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA cache_size = -500000")
        with transaction.atomic():
            cursor.execute("CREATE TEMP TABLE copies (id, code, host, rival)")
            cursor.executemany("INSERT INTO copies VALUES (%s, %s, %s, %s)", copies)
            players = "(SELECT host AS id FROM copies UNION SELECT rival FROM copies)"
            copy_rows(
                cursor,
                Player.objects.filter(id=model.host_id),
                players,
                id="c.id",
                friend_code="substr(c.id, 1, 12)",
            )
            tables = Table.objects.filter(id=model.id)
            copy_rows(cursor, tables, "copies", id="c.id", invite_code="c.code", host_id="c.host")
            seated = "CASE r.number WHEN 0 THEN c.host ELSE c.rival END"
            copy_rows(cursor, model.seats.all(), "copies", id="NULL", table_id="c.id", player_id=seated)
            copy_rows(cursor, model.log.all(), "copies", id="NULL", table_id="c.id")
    connection.close()  # This empties the journal into the file.


def seat(count):
    """Seats new players two to a table, on either database. Prints each one's token and table."""
    model = model_table()
    players = [Player(name=STORED) for _ in range(count)]
    tokens = [credentials.new_token() for _ in players]
    tables = [twin(model, id=new_id(), invite_code=new_code(10), host_id=host.id) for host in players[::2]]
    model_seats = list(model.seats.order_by("number"))
    seats = [
        twin(model_seats[number % 2], id=None, table_id=tables[number // 2].id, player_id=player.id)
        for number, player in enumerate(players)
    ]
    logins = [
        Credential(player=player, token_hash=credentials.hashed(token))
        for player, token in zip(players, tokens, strict=True)
    ]
    with transaction.atomic():
        for kind, rows in {Player: players, Credential: logins, Table: tables, Seat: seats}.items():
            kind.objects.bulk_create(rows)
    print(json.dumps([(token, one.table_id) for token, one in zip(tokens, seats, strict=True)]))
    pubsub.stop()


def due(count, rounds):
    for _ in range(rounds):
        one_deadline(count)


def one_deadline(count):
    """Gives that many tables one deadline. Prints the seconds from it until the last is played."""
    untouched = Table.objects.filter(host__name=STORED, decision=MOVES_IN_EACH + 1)
    ids = list(untouched.values_list("id", flat=True)[:count])
    deadline = timezone.now() + timedelta(seconds=2)
    Table.objects.filter(id__in=ids).update(
        deadline=deadline, due_at=deadline, reminded=True, told_at=deadline
    )
    timeouts = LogEntry.objects.filter(table__in=ids, by="timeout")
    while timeouts.count() < count:
        time.sleep(0.5)
    print((timeouts.latest("at").at - deadline).total_seconds())


def sweep(rounds):
    """Prints the milliseconds of a sweep that finds nothing, at its usual pace, heartbeats included."""
    tasks.sweep()  # The first one connects, and makes up for downtime.
    for _ in range(rounds):
        times = []
        for _ in range(4):
            time.sleep(1)
            began = time.perf_counter()
            tasks.sweep()
            times.append(1000 * (time.perf_counter() - began))
        print(statistics.mean(times))


{"fill": fill, "due": due, "sweep": sweep, "seat": seat}[sys.argv[1]](*map(int, sys.argv[2:]))
