import pytest

from tests.services.client import Player, next_turn, play, start_table
from tests.services.server import SeededServer


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with SeededServer(tmp_path_factory.mktemp("seeded")) as started:
        yield started


@pytest.mark.parametrize("game", ["mantis", "magot"])
def test_a_seed_gives_the_same_deal_and_the_same_moves_of_a_bot(server, game):
    def position(seed):
        server.use_seed(seed)
        lea = Player.guest(server)
        table_id = start_table(lea, game=game, bots=1)
        play(table_id, [lea], 4)
        _, table = next_turn(table_id, [lea])
        return table["seed_hash"], table["decision"], table["view"]["rows" if game == "mantis" else "purses"]

    first = position(f"1\n{game}")
    assert position(f"1\n{game} again") == first
    assert position(f"2\n{game}") != first
