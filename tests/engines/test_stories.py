"""The main stories, in Safari's engine and in Firefox."""

from tests.browser.table.shared_phone import WATCH, check_sightings
from tests.engines.phone import Guest, point
from tests.engines.players import make_move, play_to_the_end, wait_for_turn
from tests.services.client import Player, start_table

HAND = '[data-piece="card"]'
SLIDE = 'div:has(> [type="range"]:enabled)'


def answer(player, table_id):
    """Makes this player's first legal move, if they have one."""
    if moves := (table := player.table(table_id))["legal_moves"]:
        player.post(f"tables/{table_id}/moves/", decision=table["decision"], move=moves[0])


def moves_of(log, seat):
    return [entry["move"] for entry in log if entry["kind"] == "move" and entry["seat"] == seat]


def see_the_ending(phone, table):
    assert table["status"] == "finished"
    phone.see("Rematch", "button")
    if table["you"] in (winners := table["result"]["winners"]):
        phone.see("You win" if len(winners) == 1 else "You share the win", "h2")
    else:
        phone.see("wins" if winners else "Nobody wins", "h2")


def test_a_newcomer_joins_by_link_and_plays_mantis_to_its_end(phone, site):
    sam = Player.guest(site, "Sam")
    table = sam.post("tables/", game="mantis", seats=2, options={"short": True})
    phone.open(f"/join/{table['invite_code']}")
    phone.see("Sam invites you")
    assert phone.tab.evaluate("() => [innerWidth, innerHeight, isSecureContext]") == [390, 844, False]
    phone.fill("Your name", "Ada")
    phone.tap(selector='[type="submit"]')
    made = play_to_the_end(phone, meanwhile=lambda: answer(sam, table["id"]))

    assert [seat["name"] for seat in sam.table(table["id"])["seats"]] == ["Sam", "Ada"]
    assert len(moves_of(sam.log(table["id"]), 1)) == made > 1
    see_the_ending(phone, phone.get(f"tables/{table['id']}/"))


def test_a_newcomer_plays_magot_against_a_bot_from_the_landing_page_to_its_end(phone):
    phone.open("/")
    phone.fill("Your name", "Ada")
    phone.tap("Play Magot")
    made = play_to_the_end(phone)

    table = phone.get(f"{phone.path[1:]}/")
    assert table["game"] == "magot"
    assert len(moves_of(phone.get(f"tables/{table['id']}/log/")["results"], table["you"])) == made > 1
    see_the_ending(phone, table)


def test_a_reload_in_mid_game_keeps_the_seat_and_the_hand(phone, site):
    lea, sam = phone.log_in(Guest(site, "Léa")), Player.guest(site, "Sam")
    table_id = start_table(lea, sam, game="magot")
    phone.open(f"/tables/{table_id}")
    make_move(phone, meanwhile=lambda: answer(sam, table_id))
    decision = wait_for_turn(phone, meanwhile=lambda: answer(sam, table_id))
    hand = phone.labels(HAND)

    phone.tab.reload()
    assert wait_for_turn(phone) == decision == str(lea.table(table_id)["decision"])
    assert phone.labels(HAND) == hand != []
    make_move(phone)
    phone.wait_until(lambda: len(moves_of(lea.log(table_id), 0)) == 2, "the second move")


def test_a_shared_phone_shows_a_hand_only_from_its_slide_to_its_move(phone, site):
    lea = phone.log_in(Guest(site, "Léa"))
    table = lea.post("tables/", game="magot", seats=2)
    table = lea.post(f"tables/{table['id']}/locals/", name="Zoé")
    phone.add_script(WATCH)
    phone.open(f"/tables/{table['id']}")

    def who_saw_secrets():
        sightings = phone.tab.evaluate("() => sightings.splice(0)")
        return check_sightings(
            sightings, table, lambda seat: lea.get(f"tables/{table['id']}/replay/?seat={seat}")
        )

    for name in ("Léa", "Zoé"):
        phone.see(f"Pass to {name}", "h2")
        track = phone.reach(SLIDE)
        knob, end = point(track, 25), point(track, track["width"] - 25)
        phone.tab.touch(end)
        phone.reach(SLIDE)
        assert (phone.count(HAND), who_saw_secrets()) == (0, set())

        looker = {"name": name, "decision": lea.table(table["id"])["decision"]}
        phone.tab.evaluate("(looker) => void (window.alone = looker)", looker)
        phone.tab.touch(knob, end)
        make_move(phone)
        assert who_saw_secrets() == {name}

    phone.wait_until(lambda: lea.table(table["id"])["decision"] > table["decision"], "both moves")
    assert [len(moves_of(lea.log(table["id"]), seat)) for seat in (0, 1)] == [1, 1]
    phone.reach(SLIDE)
    assert who_saw_secrets() == set()


def test_a_move_made_offline_outlives_a_reload_and_is_played_once(phone, site, gateway):
    phone.use_secure_address()
    lea, sam = phone.log_in(Guest(site, "Léa")), Player.guest(site, "Sam")
    table_id = start_table(lea, sam)
    answer(sam, table_id)
    phone.open(f"/tables/{table_id}")
    wait_for_turn(phone)
    phone.wait_until(
        lambda: phone.tab.evaluate("() => !!navigator.serviceWorker.controller"), "the service worker"
    )

    gateway.cut()
    make_move(phone)
    phone.see("keep the app open to send your move", "#offline")
    phone.tab.reload()
    phone.see("keep the app open to send your move", "#offline")
    phone.see(selector="[data-board]")
    assert moves_of(sam.log(table_id), 0) == []

    gateway.restore()
    phone.see_no("#offline")
    decision = wait_for_turn(phone, meanwhile=lambda: answer(sam, table_id))
    assert decision == str(lea.table(table_id)["decision"])
    assert moves_of(sam.log(table_id), 0) == [{"type": "score"}]


def test_the_daily_deal_is_played_to_its_end_and_its_card_is_copied(phone, site):
    lea = phone.log_in(Guest(site, "Léa"))
    lea.post("clubs/", name="Les Martin")
    phone.open("/")
    phone.see("Nobody has played yet")
    phone.tap("Play today’s deal")
    made = play_to_the_end(phone)
    table = lea.get(f"{phone.path[1:]}/")
    assert table["status"] == "finished"
    assert len(moves_of(lea.log(table["id"]), table["you"])) == made > 1

    phone.tap("Share", "button")
    phone.see("Copied")
    phone.tab.evaluate("() => document.body.appendChild(document.createElement('textarea')).focus()")
    phone.tab.paste()
    card = phone.wait_until(
        lambda: phone.tab.evaluate("() => document.activeElement.value"), "the pasted card"
    )
    assert "⛳" in card
    phone.open("/daily/" + card.rpartition("/daily/")[2])
    phone.see("Léa")
