"""What ten times the games, the friends or the log costs, in time and in memory. It runs in one process."""

import os
import time
import tracemalloc

import django

from tools.benchmarks.rows import twin

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.db import connection, transaction  # noqa: E402
from django.test.utils import setup_test_environment  # noqa: E402

from accounts.merging import merge  # noqa: E402
from accounts.models import Friendship, Player  # noqa: E402
from accounts.personal_data import erase  # noqa: E402
from core.names import new_code, new_id  # noqa: E402
from games.models import LogEntry, Seat, Table  # noqa: E402
from games.ratings.models import Outcome  # noqa: E402
from tests.games.seating import sit_down  # noqa: E402
from tests.people import Visitor, ok  # noqa: E402
from tests.services.seeded import seeded_games  # noqa: E402


def read(player, path):
    def get():
        response = player.client.get(f"/api/v1/{path}")
        assert response.status_code == 200, (path, response.content)
        for _part in response:
            pass

    return get


def undone(change):
    def run():
        with transaction.atomic():
            change()
            transaction.set_rollback(True)

    return run


def with_games(count):
    lea, sam = Visitor.guest(), Visitor.guest("Sam")
    with seeded_games(lambda: "0"):
        party = sit_down(lea, sam)
    party.play_out()
    table, ids = party.row, [new_id() for _ in range(count - 1)]
    Table.objects.bulk_create(twin(table, id=one, invite_code=new_code(10)) for one in ids)
    for model in (Seat, LogEntry, Outcome):
        rows = list(model.objects.filter(table=table))
        model.objects.bulk_create((twin(row, id=None, table_id=one) for one in ids for row in rows), 500)
    paths = ["tables/", "me/history/", "me/record/", "me/head-to-head/", "me/played-with/", "me/export/"]
    return {f"GET {path}": read(lea, path) for path in paths} | {
        "Merge": undone(lambda: merge(Player.objects.get(id=lea.id), into=Player.objects.create())),
        "Erase": undone(lambda: erase(lea.id)),
    }


def with_friends(count):
    lea = Visitor.guest()
    friends = Player.objects.bulk_create(Player(name=f"Friend {number}") for number in range(count))
    Friendship.objects.bulk_create(Friendship(asker_id=lea.id, asked=one, accepted=True) for one in friends)
    paths = ["friends/", "me/ranking/?game=mantis", "me/head-to-head/", "me/export/"]
    return {f"GET {path}": read(lea, path) for path in paths} | {
        "Merge": undone(lambda: merge(Player.objects.get(id=lea.id), into=Player.objects.create())),
        "Erase": undone(lambda: erase(lea.id)),
    }


def with_moves(count):
    """Nobody scores, so the game lasts as long as its deck."""
    party = sit_down(Visitor.guest(), Visitor.guest("Sam"))
    for _ in range(count):
        party.move(pick=-1)
    ok(party.post(0, "resign"))
    paths = ["log/", "replay/", "export/"]
    return {
        f"GET tables/{{id}}/{path}": read(party.players[0], f"tables/{party.id}/{path}") for path in paths
    }


def cost(action):
    """Milliseconds of processor at best, and the most megabytes that Python held."""
    times = []
    for _ in range(5):
        began = time.process_time()
        action()
        times.append(time.process_time() - began)
    tracemalloc.start()
    action()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return 1000 * min(times), peak / 1e6


setup_test_environment()
connection.creation.create_test_db(verbosity=0)
print("| With | What | ms | MB |\n|---|---|---|---|")
for what, build, few in [
    ("games", with_games, 200),
    ("friends", with_friends, 50),
    ("moves", with_moves, 9),
]:
    small, large = (
        {name: cost(action) for name, action in build(count).items()} for count in (few, 10 * few)
    )
    for name, (ms, megabytes) in small.items():
        more_ms, more_megabytes = large[name]
        print(
            f"| {few:,} → {10 * few:,} {what} | {name} | {ms:,.0f} → {more_ms:,.0f} |"
            f" {megabytes:.1f} → {more_megabytes:.1f} |"
        )
