"""An organiser's rescue link gives a guest's place in one club, and gains the organiser nothing."""

from types import SimpleNamespace

import pytest

from accounts.models import Player, User
from games.clubs.models import Member
from games.models import Seat
from games.rescue import tasks
from tests.accounts.browsers import Browser, befriend
from tests.accounts.keeping import keep, redeem, rescue_code
from tests.games.clubs.daily import playing
from tests.games.clubs.founding import found_club
from tests.games.clubs.tournaments.organising import advance_what_is_due, organise
from tests.games.rescue.claiming import holder, link_for, take_back, told, wait
from tests.games.seating import sit_down
from tests.people import Visitor, ok, refused
from tests.races import overlap


@pytest.fixture
def family(guest, clock):
    lea, mamie, sam = map(guest, ["Léa", "Mamie", "Sam"])
    return SimpleNamespace(lea=lea, mamie=mamie, sam=sam, club=found_club(lea, mamie, sam, time_zone="UTC"))


def roles(family):
    members = ok(family.lea.get(f"{family.club.path}members/"))["results"]
    return {one["player"]["id"]: one["role"] for one in members}


def duels(family):
    """Mamie's games of a season, against the organiser and against Sam."""
    season = organise(family.club, *family.club.members, game="magot", format="season", turn_seconds=259200)
    season.order("start")
    advance_what_is_due()
    hers = [one for one in season.running() if family.mamie in one.players]
    return season, *sorted(hers, key=lambda one: family.sam in one.players)


def her_seat(family, table):
    return holder(table, table.players.index(family.mamie))


def not_redeemed(code):
    refused(Visitor().post("rescue-codes/redeem/", code=code, client="api"), 404, "not_found")


@pytest.mark.both_databases
def test_a_link_gives_the_place_and_its_games_once_and_nothing_else(family, clock):
    mamie, club = family.mamie, family.club
    other_club, casual = found_club(family.sam, mamie), sit_down(mamie, family.sam, turn_seconds=None)
    befriend(mamie, family.sam)
    ok(mamie.post("me/profiles/", name="Zoé"), 201)
    deal = playing.finish(mamie, club)
    season, _, with_sam = duels(family)
    Member.objects.filter(club=club.id, player=mamie.id).update(role="organiser")

    new = redeem(code := link_for(club, mamie))
    not_redeemed(code)
    assert roles(family) == {family.lea.id: "organiser", new.id: "member", family.sam.id: "member"}
    assert (ok(new.get("me/"))["name"], playing.entry(new)["streak"]) == ("Mamie", 1)
    assert new.id in [line["player"]["id"] for line in season.standings()]
    assert set(Seat.objects.filter(player=new.id).values_list("table", flat=True)) == {deal.id, with_sam.id}
    for path in (other_club.path, f"tables/{casual.id}/"):
        refused(new.get(path), 404, "not_found")
        ok(mamie.get(path))
    assert [ok(new.get(path))["results"] for path in ("friends/", "me/profiles/")] == [[], []]
    for path in (club.path, f"tables/{with_sam.id}/", f"tables/{deal.id}/"):
        refused(mamie.get(path), 404, "not_found")
    assert "Your place has moved to another device" in told(mamie)

    ok(take_back(mamie), 204)
    assert roles(family) == {family.lea.id: "organiser", mamie.id: "organiser", family.sam.id: "member"}
    today = {one["club_id"]: one["entries"] for one in ok(mamie.get("daily/"))["results"]}
    assert today[club.id][0]["streak"] == 1
    assert "Mamie has taken their place back" in told(family.lea)
    wait(clock, days=2)
    assert not Seat.objects.filter(player=new.id).exists()


@pytest.mark.both_databases
def test_a_seat_against_the_organiser_waits_for_silence_while_the_rest_moves(family, clock):
    _, with_lea, with_sam = duels(family)
    new = redeem(link_for(family.club, family.mamie))
    assert (her_seat(family, with_lea), her_seat(family, with_sam)) == (family.mamie.id, new.id)
    seen = ok(new.get(f"tables/{with_lea.id}/"))
    assert (seen["onlooker"], seen["you"]) == (True, None)
    assert "One of your seats will follow" in told(new)
    wait(clock, days=1)
    assert her_seat(family, with_lea) == new.id
    logs = [ok(new.get(f"tables/{one.id}/log/"))["results"] for one in (with_lea, with_sam)]
    assert [log[-1]["agreed_by"] for log in logs] == [with_lea.players.index(family.lea), "organiser"]


def test_a_seat_whose_holder_was_heard_from_moves_only_once_its_game_is_over(family, clock):
    _, with_lea, _ = duels(family)
    new = redeem(link_for(family.club, family.mamie))
    clock.run(minutes=1)
    ok(family.mamie.get("me/"))
    for _ in range(2):
        wait(clock, days=1)
    assert her_seat(family, with_lea) == family.mamie.id
    ok(family.lea.post(f"tables/{with_lea.id}/resign/"))
    wait(clock, minutes=10)
    assert her_seat(family, with_lea) == new.id
    records = [ok(one.get("me/history/"))["results"] for one in (family.mamie, new, family.lea)]
    assert [len(record) for record in records] == [1, 0, 1]
    for one in (family.mamie, new, family.lea):
        ok(one.get("me/head-to-head/"))


def test_a_link_shows_nothing_of_a_deal_that_the_organiser_has_not_finished(family, clock):
    playing.go_to(clock, "2027-03-02T12:00:00Z")
    hers = playing.finish(family.mamie, family.club)
    new = redeem(link_for(family.club, family.mamie))
    refused(new.get(f"tables/{hers.id}/"), 404, "not_found")
    own = playing.finish(new, family.club)
    assert own.row.seed != hers.row.seed
    refused(new.get(f"tables/{hers.id}/"), 404, "not_found")
    playing.go_to(clock, "2027-03-03T03:00:01Z")
    tasks.sweep()
    assert holder(hers, 0) == new.id
    assert playing.results(new, family.club, day="2027-03-02")[new.id]["table_id"] == hers.id
    assert playing.begin(new, family.club).row.seed == playing.begin(family.sam, family.club).row.seed


def test_a_merge_does_not_open_the_clubs_deal_to_a_rescued_place(family, clock, guest):
    playing.go_to(clock, "2027-03-02T12:00:00Z")
    new = redeem(link_for(family.club, family.mamie))
    playing.merge(playing.join(guest("Tab"), family.club), new)
    assert playing.begin(new, family.club).row.seed != playing.begin(family.sam, family.club).row.seed


def test_once_the_organiser_has_finished_it_todays_game_moves_at_once(family, clock):
    playing.go_to(clock, "2027-03-02T12:00:00Z")
    hers = playing.begin(family.mamie, family.club)
    playing.finish(family.lea, family.club)
    new = redeem(link_for(family.club, family.mamie))
    assert (playing.begin(new, family.club).id, holder(hers, 0)) == (hers.id, new.id)


def test_only_an_organiser_makes_one_and_only_for_another_guest(family, guest):
    Player.objects.filter(id=family.sam.id).update(user=User.objects.create(username="sam"))
    for by, member in [(family.sam, family.mamie), (family.lea, family.sam), (family.lea, family.lea)]:
        refused(by.post(f"{family.club.path}members/{member.id}/rescue/"), 403, "forbidden")
    refused(family.lea.post(f"{family.club.path}members/{guest().id}/rescue/"), 404, "not_found")


@pytest.mark.parametrize("change", ["account", "demotion", "removal", "three days"])
def test_a_link_ends_when_its_reason_does(family, clock, change):
    code = link_for(family.club, family.mamie)
    if change == "account":
        Player.objects.filter(id=family.mamie.id).update(user=User.objects.create(username="mamie"))
    elif change == "demotion":
        Member.objects.filter(player=family.lea.id).update(role="member")
    elif change == "removal":
        ok(family.lea.delete(f"{family.club.path}members/{family.mamie.id}/"), 204)
    else:
        clock.run(days=3)
    not_redeemed(code)


def test_someone_who_joined_again_as_a_newcomer_becomes_one_member_and_no_other_member_does(family, clock):
    clock.run(hours=1)
    again = Browser.guest("Mamie")
    ok(again.post(f"club-invites/{family.club.code}/accept/"))
    redemption = {"code": link_for(family.club, family.mamie), "client": "browser", "merge_guest": True}
    refused(family.lea.post("rescue-codes/redeem/", **redemption), 403, "forbidden")
    assert ok(again.post("rescue-codes/redeem/", **redemption))["player"]["id"] == again.id
    assert roles(family).keys() == {family.lea.id, family.sam.id, again.id}


def test_taking_back_undoes_no_removal(family):
    new = redeem(link_for(family.club, family.mamie))
    ok(family.lea.delete(f"{family.club.path}members/{new.id}/"), 204)
    refused(take_back(family.mamie), 409, "wrong_status")


def test_nor_does_it_undo_the_removal_of_whoever_takes_back(family):
    redeem(link_for(family.club, family.mamie))
    ok(family.club.accept(family.mamie))
    ok(family.club.remove(family.mamie.id), 204)
    refused(take_back(family.mamie), 404, "not_found")


@pytest.mark.both_databases
@pytest.mark.parametrize(
    "when", ["at once", "after leaving", "after handing on", "late", "late, but heard from"]
)
def test_a_newcomers_erasure_spares_a_place_that_its_holder_may_want_back(family, clock, when):
    mamie, club = family.mamie, family.club
    playing.finish(mamie, club)
    new = redeem(link_for(club, mamie))
    if when == "after leaving":
        ok(club.remove(new.id, by=new), 204)
    elif when == "after handing on":
        redeem(link_for(club, new))
    elif when.startswith("late"):
        clock.run(days=8)
    if when.endswith("heard from"):
        ok(mamie.get("me/"))
    ok(new.delete("me/"), 204)
    if when == "after handing on":
        ok(take_back(mamie), 204)
    assert (mamie.id in roles(family)) == (when not in ("late", "after leaving"))
    assert list(playing.results(family.sam, club, day="2027-03-01")) == ([] if when == "late" else [mamie.id])


@pytest.mark.both_databases
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("maker", ["organiser", "keeper"])
def test_of_two_who_open_a_link_at_once_one_gets_in(family, maker):
    code = (
        link_for(family.club, family.mamie)
        if maker == "organiser"
        else rescue_code(family.lea, keep(family.lea))
    )

    def open_link():
        return Visitor().post("rescue-codes/redeem/", code=code, client="api")

    assert overlap(open_link, open_link) == [200, 404]


def test_whoever_blocked_the_old_player_blocks_the_new_one(family):
    ok(family.sam.post("blocks/", player_id=family.mamie.id))
    ok(family.mamie.post("blocks/", player_id=family.lea.id))
    ok(family.mamie.patch("me/", name="Call me"))
    new = redeem(link_for(family.club, family.mamie))
    assert "Call me" not in family.sam.get(f"{family.club.path}members/").text
    assert ok(new.get("blocks/"))["results"] == []


def test_a_name_from_the_roster_leads_to_asking_the_organisers(family):
    path, visitor = f"club-invites/{family.club.code}", Visitor()
    found = [ok(visitor.post(f"{path}/namesake/", name=name))["found"] for name in (" MAMIE", "Lea", "Tom")]
    assert found == ["guest", "guest", None]
    refused(visitor.post(f"{path}/ask-for-place/", name="Tom"), 400, "invalid")
    ok(visitor.post(f"{path}/ask-for-place/", name="mamie"), 204)
    assert (told(family.lea), told(family.sam)) == (["Is Mamie back on a new device?"], [])
    redeem(link_for(family.club, family.mamie))
    assert told(family.lea) == []
