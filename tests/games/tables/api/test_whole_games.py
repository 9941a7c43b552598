import pytest

from games.rules.chance import seed_hash
from games.rules.registry import GAMES
from games.tables.audit import check_table
from tests.games.seating import act_on_what_is_due, sit_down
from tests.people import ok


@pytest.mark.both_databases
@pytest.mark.parametrize("game", GAMES)
def test_people_and_a_bot_play_a_game_that_its_log_rebuilds(guest, game):
    party = sit_down(guest("Léa"), guest("Sam"), bots=["medium"], game=game)
    promised = party.seen_by()["seed_hash"]
    act_on_what_is_due()
    table = party.play_out()
    assert table["result"]["winners"]
    assert seed_hash(bytes.fromhex(table["seed"])) == promised
    assert (table["waiting_for"], table["deadline"], party.row.due_at) == ([], None, None)
    assert {(entry["seat"], entry["by"]) for entry in party.log()[1:]} == {
        (0, "player"),
        (1, "player"),
        (2, "bot"),
    }
    assert check_table(party.row) is None
    frames = ok(party.players[0].get(f"tables/{party.id}/replay/"))["frames"]
    assert [frame["entry"] for frame in frames] == party.log()
    assert frames[-1]["view"] == table["view"]
