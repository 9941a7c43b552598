import json
from datetime import timedelta

import pytest
from django.apps import apps
from django.contrib.sessions.models import Session
from django.utils import timezone

from games.models import Table
from games.tables import audit
from tests.accounts.browsers import PASSWORD, Browser, befriend, device_id
from tests.games.seating import SeatedTable, act_on_what_is_due, sit_down
from tests.people import Visitor, ok, refused

pytestmark = pytest.mark.django_db


@pytest.fixture
def account():
    return Browser.account("lea")


@pytest.fixture
def visitor():
    return Browser.guest("Léa on holiday")


@pytest.fixture
def sam(guest):
    return guest("Sam")


def listed(player, route="tables/"):
    return ok(player.get(route))["results"]


def names(party, seat=0):
    return [seat["name"] for seat in party.seen_by(seat)["seats"]]


def test_a_guest_who_logs_in_plays_on_and_the_others_hear_of_it(pushed, account, visitor, sam):
    party = sit_down(visitor, sam)
    before = party.move()["seq"]
    ok(visitor.log_in("lea", merge_guest=True))
    heard = [message["table"] for message in pushed[sam.id] if message["type"] == "table"][-1]
    assert (heard["seq"], heard["host"], heard["seats"][0]["name"]) == (before + 1, account.id, "lea")
    assert SeatedTable(party.id, [account, sam]).play_out()["status"] == "finished"
    assert audit.check_table(party.row) is None


def test_where_both_sat_at_one_table_the_player_holds_both_seats(account, visitor, sam):
    party = sit_down(sam, visitor, account, game="magot")
    ok(visitor.log_in("lea", merge_guest=True))
    (table,) = listed(account)
    assert table["your_seats"] == [1, 2]
    assert [ok(account.get(f"tables/{party.id}/", seat=seat))["you"] for seat in (1, 2)] == [1, 2]


def test_lobbies_local_seats_and_finished_games_follow_too(account, visitor, sam):
    finished = sit_down(visitor, sam)
    ended = ok(finished.post(1, "resign"))
    lobby = sit_down(visitor, seats=3, host_plays=False)
    ok(lobby.post(0, "locals", name="Noé"))
    ok(visitor.log_in("lea", merge_guest=True))
    first, second = listed(account)
    assert (first["id"], first["is_host"], first["your_seats"]) == (lobby.id, True, [0])
    assert (second["id"], second["updated_at"]) == (finished.id, ended["updated_at"])


@pytest.mark.parametrize(("account_is", "left"), [("elsewhere", 1), ("invited", 1), ("seated", 0)])
def test_an_invitation_follows_unless_it_has_become_needless(account, visitor, sam, account_is, left):
    lobby = sit_down(sam, *([account] if account_is == "seated" else []), seats=4)
    for invited in [visitor, account] if account_is == "invited" else [visitor]:
        befriend(sam, invited)
        ok(lobby.post(0, "invitations", player_id=invited.id))
    ok(visitor.log_in("lea", merge_guest=True))
    assert len(listed(account, "invitations/")) == left
    assert [player["id"] for player in lobby.seen_by()["invited"]] == [account.id] * left


def test_a_guests_absence_holds_at_the_accounts_tables(account, visitor, sam):
    party = sit_down(account, sam)
    ok(visitor.put("me/away/", until=(timezone.now() + timedelta(days=5)).isoformat()))
    ok(visitor.log_in("lea", merge_guest=True))
    assert party.seen_by(1)["seats"][0]["away_until"] == ok(account.get("me/away/"))["until"] is not None


def test_a_blocked_player_cannot_slip_into_a_lobby_as_a_guest(account, visitor, sam):
    ok(sam.post("blocks/", player_id=account.id))
    lobby = sit_down(sam, visitor, seats=3)
    ok(visitor.log_in("lea", merge_guest=True))
    assert names(lobby) == ["Sam", None, None]


@pytest.mark.both_databases
@pytest.mark.parametrize(
    ("blocker", "blocked", "left"),
    [(0, 1, ["Léa", None, "Zoé"]), (1, 0, ["Léa", None, "Zoé"]), (2, 1, ["Léa", "Sam", None])],
)
def test_a_block_parts_two_players_in_a_lobby_but_evicts_nobody_from_anothers(guest, blocker, blocked, left):
    players = [guest(name) for name in ("Léa", "Sam", "Zoé")]
    lobby = sit_down(*players, auto_start=False)
    ok(players[blocker].post("blocks/", player_id=players[blocked].id))
    assert names(lobby) == left


def test_a_block_withdraws_invitations_and_leaves_running_games_alone(guest, sam):
    lea = guest()
    befriend(lea, sam)
    running, lobby = sit_down(lea, sam), sit_down(lea, seats=2)
    ok(lobby.post(0, "invitations", player_id=sam.id))
    ok(sam.post("blocks/", player_id=lea.id))
    assert lobby.seen_by()["invited"] == []
    running.move()


def test_an_erased_players_games_stay_whole_for_the_others(account, sam, guest):
    zoe = guest("Zoé")
    finished, running = sit_down(sam, account), sit_down(account, sam, zoe)
    result, log = finished.play_out()["result"], finished.log()
    ok(account.delete("me/", password=PASSWORD), 204)
    assert (finished.seen_by()["result"], finished.log()) == (result, log)
    assert names(finished) == ["Sam", "Former player"]
    assert names(running, 1) == ["Former player", "Sam", "Zoé"]
    act_on_what_is_due()
    while (table := running.seen_by(1))["status"] == "playing":
        running.move(table["waiting_for"][0])
        act_on_what_is_due()
    assert 0 not in table["result"]["winners"]
    assert [audit.check_table(party.row) for party in (finished, running)] == [None, None]


def test_a_host_with_no_seat_is_pushed_a_former_player_in_their_own_language(guest, pushed):
    host, players = guest("Papi"), [guest() for _ in range(3)]
    ok(host.patch("me/", language="de"))
    party = SeatedTable(sit_down(host, *players, seats=3, host_plays=False).id, players)
    mover = party.asked
    gone = (mover + 2) % 3
    ok(players[gone].delete("me/"), 204)
    pushed.clear()
    party.move(mover)
    for player, name in [(host, "Unbekannt"), (players[mover], "Former player")]:
        (message,) = pushed[player.id]
        assert message["table"]["seats"][gone]["name"] == name


def test_an_erased_player_leaves_lobbies_and_their_own_are_cancelled(visitor, sam, guest):
    zoe = guest("Zoé")
    befriend(visitor, zoe)
    theirs, own = sit_down(sam, visitor, seats=3), sit_down(visitor, sam, seats=3)
    ok(theirs.post(1, "invitations", player_id=zoe.id))
    ok(visitor.delete("me/"), 204)
    assert (names(theirs), theirs.seen_by()["invited"]) == (["Sam", None, None], [])
    assert own.seen_by(1)["status"] == "cancelled"


def everything_stored():
    rows = [list(model.objects.values()) for model in apps.get_models()]
    return str(rows) + str([session.get_decoded() for session in Session.objects.all()])


@pytest.mark.both_databases
def test_no_trace_of_an_erased_player_is_left_in_any_row(pushed, sam):
    lea = Browser.guest("Philomène")
    ok(lea.sign_up("philo42", email="philo@example.org"))
    ok(Browser().log_in("philo42"))
    befriend(lea, sam)
    shared, _alone = sit_down(lea, sam, seats=3, allow_text=True), sit_down(lea, bots=["easy"])
    ok(shared.post(0, "locals", name="Barnabé"))
    device, traces = device_id(lea), ["Philomène", "philo42", "philo@example.org", "Barnabé", lea.id]
    assert all(trace in everything_stored() for trace in traces)
    ok(lea.delete("me/", password=PASSWORD), 204)
    assert [trace for trace in traces if trace in everything_stored()] == []
    assert list(Table.objects.values_list("id", flat=True)) == [shared.id]
    assert (lea.known, pushed[device]) == (False, ["hang up"])
    ok(Browser().sign_up("philo42"))


@pytest.mark.both_databases
def test_a_damaged_table_keeps_nobody_from_logging_in_or_leaving(account, visitor, sam):
    party = sit_down(visitor, sam)
    Table.objects.update(state="{")
    ok(visitor.log_in("lea", merge_guest=True))
    assert [table["id"] for table in listed(account)] == [party.id]
    assert len(ok(account.get("me/export/"))["tables"]) == 1
    ok(account.delete("me/", password=PASSWORD), 204)
    assert names(party, 1) == ["Former player", "Sam"]


def test_an_export_holds_a_running_game_as_an_onlooker_sees_it(guest, sam):
    lea = guest()
    party = sit_down(lea, sam, game="magot", seats=3)
    ok(party.post(0, "locals", name="Zoé"))
    ok(lea.put(f"tables/{party.id}/orders/", seat=2, orders={"after_tie": "leaf"}))
    ok(party.post(0, "moves", seat=0, decision=1, move=party.seen_by()["legal_moves"][0]))
    watched = f"watch/{ok(party.post(0, 'watch-link'))['watch_code']}/"
    [exported] = ok(lea.get("me/export/"))["tables"]
    assert exported["view"] == ok(lea.get(watched))["view"]
    assert exported["log"] == ok(lea.get(f"{watched}log/"))["results"]
    assert (exported["your_seats"], exported["legal_moves"], exported["orders"]) == ([0, 2], [], {})
    assert '"hand": [' not in json.dumps(exported)


def test_an_export_holds_no_link_that_works(guest, sam):
    lea = guest()
    befriend(lea, sam)
    over = sit_down(lea, sam)
    ok(over.post(0, "watch-link"))
    ok(over.post(1, "resign"))
    over.post(1, "rematch")
    running, lobby = sit_down(lea, sam), sit_down(lea, seats=2)
    exported = json.dumps(ok(lea.get("me/export/")))
    codes = [code for pair in Table.objects.values_list("watch_code", "invite_code") for code in pair if code]
    assert {over.row.rematch_watch_code, lobby.row.invite_code} <= set(codes)
    assert [secret for secret in (*codes, running.row.seed, lea.token) if secret in exported] == []


def test_people_i_have_played_with_are_listed_latest_first_without_the_blocked(guest, sam):
    lea, zoe, max_, ada = map(guest, ["Léa", "Zoé", "Max", "Ada"])
    sit_down(lea, sam, max_, bots=["easy"])
    sit_down(sam, lea)
    sit_down(zoe, lea)
    sit_down(lea, ada, seats=3)
    sit_down(sam, ada)
    ok(lea.post("blocks/", player_id=max_.id))
    met = [(one["player"]["name"], one["games"]) for one in listed(lea, "me/played-with/")]
    assert met == [("Zoé", 1), ("Sam", 2)]


@pytest.mark.both_databases
def test_an_open_lobbys_code_admits_a_newcomer_to_a_site_for_invited_people(settings, guest, sam):
    lobby, running = sit_down(sam, seats=2), sit_down(sam, guest())
    settings.INVITED_ONLY = True
    newcomer = {"name": "Zoé", "client": "api"}
    ok(Visitor().post("guests/", **newcomer, invite_code=lobby.row.invite_code.lower()), 201)
    refused(Visitor().post("guests/", **newcomer, invite_code=running.row.invite_code), 403, "forbidden")


@pytest.mark.parametrize("days", [(9, 1), (1, 9)])
def test_a_merge_keeps_the_longer_holiday(account, guest, clock, days):
    phone = Browser.guest()
    parties = [sit_down(one, guest(), game="magot", turn_seconds=86400) for one in (phone, account)]
    for party, count in zip(parties, days, strict=True):
        party.move(1)
        ok(party.players[0].put("me/away/", until=(timezone.now() + timedelta(days=count)).isoformat()))
    ok(phone.log_in("lea", merge_guest=True))
    assert [party.row.deadline for party in parties] == [timezone.now() + timedelta(days=10)] * 2
