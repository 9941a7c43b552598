from html.parser import HTMLParser
from pathlib import Path
from urllib.robotparser import RobotFileParser

import pytest
from django.db import OperationalError, connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from limits.strategies import FixedWindowRateLimiter

from accounts import moderation
from accounts.models import Player
from config.previews import tags
from core import rate_limits
from core.live_settings import live
from core.rate_counters import Counters
from games.clubs.daily.models import Attempt
from games.clubs.models import Club
from tests.games.clubs.daily import playing
from tests.games.clubs.founding import found_club
from tests.games.seating import sit_down
from tests.people import Visitor, ok, refused

pytestmark = pytest.mark.django_db

PUBLIC = Path(__file__).parents[2] / "frontend/public"
FRENCH = {"Accept-Language": "fr"}


class Head(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags = {}
        self.feed(page.partition("</head>")[0])

    def handle_starttag(self, tag, attrs):
        if "content" in (attrs := dict(attrs)):
            self.tags[attrs.get("property", attrs.get("name"))] = attrs["content"]


def fetch(path, **headers):
    response = Client(headers={"User-Agent": "WhatsApp/2.23.20.0 A"} | headers).get(path)
    assert response.status_code == 200
    return response


def preview(path, **headers):
    return Head(fetch(path, **headers).text).tags


def title(path):
    return preview(path)["og:title"]


def is_plain(path):
    return fetch(path).content == fetch("/").content


def watch_link(table):
    return f"/watch/{ok(table.post(0, 'watch-link'))['watch_code']}"


def result_link(game):
    return f"/daily/{ok(game.players[0].get(f'tables/{game.id}/daily/'))['share_code']}"


def test_an_invitation_has_its_hosts_name_its_game_and_a_picture(guest):
    code = sit_down(guest("Léa"), guest("Sam"), seats=3).row.invite_code
    shown = preview(f"/join/{code}", **FRENCH)
    assert {name: value for name, value in shown.items() if name.startswith(("og:", "twitter:"))} == {
        "og:title": "Léa invites you to Mantis",
        "og:description": "Take a seat and play from your phone. There is nothing to install.",
        "og:type": "website",
        "og:url": f"http://testserver/join/{code}",
        "og:site_name": "Tablée",
        "og:locale": "en_GB",
        "og:image": "http://testserver/previews/mantis.jpg",
        "og:image:type": "image/jpeg",
        "og:image:width": "1200",
        "og:image:height": "630",
        "og:image:alt": "Colourful cards with mantis shrimps, on a reef",
        "twitter:card": "summary_large_image",
    }
    for typed in (f"{code.lower()}/", f"{code[:4]}-{code[4:]}.", f"{code}?fbclid=1", f"{code}/claim"):
        assert preview(f"/join/{typed}") == shown


def test_a_preview_is_in_the_sharers_language(guest):
    table = sit_down(guest("Léa", **FRENCH), game="magot", seats=2)
    shown = preview(f"/join/{table.row.invite_code}", **{"Accept-Language": "en"})
    assert (shown["og:title"], shown["og:locale"]) == ("Léa t’invite à jouer à Magot à Partager", "fr_FR")
    assert shown["og:image"].endswith("/magot.jpg")


def test_the_description_for_search_engines_is_in_the_readers_language():
    shown = preview("/", **FRENCH)
    assert shown["description"] == shown["og:description"] != preview("/")["description"]


def test_behind_a_proxy_that_hides_the_host_the_picture_is_at_the_public_address():
    live.chosen = {"PUBLIC_URL": "https://jeux.example"}
    assert preview("/", Host="127.0.0.1:8000")["og:image"] == "https://jeux.example/previews/site.jpg"


@pytest.mark.parametrize(
    ("name", "shown"),
    [('"><script>x</script>', None), ("{game} &amp; \\1 %s", None), ("ليلى", "\u2068ليلى\u2069")],
)
def test_a_name_stays_text(guest, name, shown):
    link = f"/join/{sit_down(guest(name), seats=2).row.invite_code}"
    assert title(link) == f"{shown or name} invites you to Mantis"
    assert "<script>" not in fetch(link).text


def test_an_invitation_names_nobody_once_the_game_starts_and_is_gone_when_it_ends(guest):
    table = sit_down(guest("Léa"), guest("Sam"))
    assert title(link := f"/join/{table.row.invite_code}") == "A game of Mantis"
    ok(table.post(1, "resign"))
    assert is_plain(link)


def test_a_watch_link_becomes_a_replay_and_can_be_revoked(guest):
    table = sit_down(guest("Léa"), guest("Sam"))
    assert title(link := watch_link(table)) == "Watch Léa play Mantis"
    ok(table.post(0, "resign"))
    assert title(f"{link}/replay") == "Replay Léa’s game of Mantis"
    assert "Sam" not in fetch(link).text
    ok(table.players[0].delete(f"tables/{table.id}/watch-link/"))
    assert is_plain(link)


def test_a_watch_link_names_no_host_who_is_erased_suspended_or_without_a_seat(guest):
    erased, suspended = (sit_down(guest("Léa"), guest("Sam"), guest("Noé")) for _ in range(2))
    unseated = sit_down(guest("Léa"), guest("Sam"), guest("Noé"), seats=2, host_plays=False)
    links = [watch_link(table) for table in (erased, suspended, unseated)]
    ok(erased.players[0].delete("me/"), 204)
    Player.objects.filter(id=suspended.players[0].id).update(suspended_at=timezone.now())
    assert {title(link) for link in links} == {"Watch a game of Mantis"}


def test_a_clubs_link_names_the_club_and_its_organiser_alone(guest):
    club = found_club(guest("Léa"), guest("Sam"))
    for link in (f"/club/{club.code}", f"/club/{club.code}/a-tournament"):
        assert title(link) == "Léa invites you to the club “Les Martin”"
        assert "Sam" not in fetch(link).text
    ok(club.organiser.post(f"{club.path}invite-code/"))
    assert is_plain(link)


def test_a_clubs_link_never_names_a_suspended_organiser(guest):
    club = found_club(guest("Léa"))
    moderation.suspend(club.organiser.id)
    assert title(f"/club/{Club.objects.get().invite_code}") == "You are invited to the club “Les Martin”"


def test_a_daily_result_tells_a_stranger_only_its_card_and_leads_a_member_to_the_day(guest, clock):
    club = found_club(lea := guest("Léa"), sam := guest("Sam"))
    game = playing.begin(lea, club)
    assert result_link(game) == "/daily/None"
    link = result_link(playing.play(game))
    assert link == f"/daily/{playing.entry(lea)['share_code']}"
    Attempt.objects.update(margin=Attempt.objects.get().deal.par + 4, streak=3)
    shown = preview(link)
    assert shown["og:title"] == "Léa played the daily deal of Mantis"
    assert shown["og:description"] == "March 1 · Beat par by 4 · 3 days in a row"

    route = f"daily-results/{link.split('/')[2].upper()}./"
    card = {
        "name": "Léa",
        "day": "2027-03-01",
        "above_par": 4,
        "streak": 3,
        "club_id": None,
        "table_id": None,
    }
    assert ok(Visitor().get(route)) == ok(guest("Max").get(route)) == card
    assert ok(sam.get(route)) == card | {"club_id": club.id}
    assert ok(lea.get(route)) == card | {"club_id": club.id, "table_id": game.id}
    for forged in (game.id, game.id + "0" * 20):
        assert is_plain(f"/daily/{forged}")
        refused(sam.get(f"daily-results/{forged}/"), 404, "not_found")

    ok(sam.post("blocks/", player_id=lea.id))
    ok(lea.patch("me/", name="Call me"))
    assert ok(sam.get(route))["name"] == "Léa"
    ok(lea.delete("me/"), 204)
    assert is_plain(link)


def test_a_daily_result_opens_nothing_while_its_player_is_suspended(guest, clock):
    link = result_link(playing.finish(lea := guest("Léa")))
    moderation.suspend(lea.id)
    assert is_plain(link)
    refused(Visitor().get(f"daily-results/{link.split('/')[2]}/"), 404, "not_found")
    moderation.lift_suspension(lea.id)
    assert not is_plain(link)


def test_the_tables_id_in_a_daily_results_link_shows_nothing_of_the_open_deal(guest, clock):
    club = found_club(lea := guest("Léa"), sam := guest("Sam"))
    game = playing.finish(lea, club)
    assert game.id in result_link(game)
    for reader in (sam, guest("Max")):
        for part in ("", "log/", "daily/", "review/", "export/"):
            assert reader.get(f"tables/{game.id}/{part}").status_code in (403, 404), part


def test_a_childs_daily_result_has_no_name(guest, clock):
    club = found_club(guest("Léa"))
    link = result_link(playing.finish(club.organiser, club, profile_id=playing.add_child(club, "Zoé")))
    assert title(link) == "The daily deal of Mantis"
    assert ok(Visitor().get(f"daily-results/{link.split('/')[2]}/"))["name"] is None


@pytest.mark.both_databases
def test_fetching_writes_nothing_and_shows_no_secret_and_an_id_opens_nothing(guest):
    lea, sam = guest("Léa"), guest("Sam")
    lobby, running, club = sit_down(lea, seats=2), sit_down(lea, sam), found_club(lea)
    codes = {
        "join": lobby.row.invite_code,
        "watch": watch_link(running).split("/")[2],
        "club": club.code,
        "friend": ok(lea.get("me/friend-link/"))["code"],
        "daily": result_link(playing.finish(lea)).split("/")[2],
    }
    secrets = {*codes.values(), running.row.seed, running.row.invite_code, lea.id, running.id, club.id}
    with CaptureQueriesContext(connection) as queries:
        for kind, code in codes.items():
            response = fetch(f"/{kind}/{code}")
            assert not is_plain(f"/{kind}/{code}")
            assert {secret for secret in secrets if secret in response.text} == {code}
            assert set(response.cookies) == {"csrftoken"}
        for kind in (*codes, "tables", "clubs"):
            for wrong in (lobby.id, running.id, club.id, lea.id, "%00", "-", "é" * 300):
                assert is_plain(f"/{kind}/{wrong}")
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}


def test_a_kept_page_is_sent_again_once_its_preview_changes(guest):
    link = f"/join/{sit_down(lea := guest('Léa'), seats=2).row.invite_code}"
    first = fetch(link)
    assert set(first["Cache-Control"].split(", ")) == {"no-cache", "private"}
    assert Client().get(link, headers={"If-None-Match": first["ETag"]}).status_code == 304
    ok(lea.patch("me/", name="Zoé"))
    assert "Zoé" in fetch(link, **{"If-None-Match": first["ETag"]}).text


def test_the_page_that_the_service_worker_keeps_has_no_preview():
    assert b"og:" not in Client().get("/index.html").getvalue()


def test_the_page_loads_while_the_database_is_down(guest):
    link = f"/join/{sit_down(guest(), seats=2).row.invite_code}"

    def fail(*_):
        raise OperationalError

    with connection.execute_wrapper(fail):
        assert is_plain(link)


@pytest.fixture
def limits(settings, clock, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(rate_limits, "_local", FixedWindowRateLimiter(Counters()))


def test_previews_add_no_guesses_and_lock_nobody_out(guest, limits):
    code = sit_down(guest(), seats=2).row.invite_code
    for guess in range(70):
        assert is_plain(f"/join/WRONG{guess}")
    assert is_plain(f"/join/{code}")
    ok(Visitor().get(f"invites/{code}/"))
    # Ten of the address's sixty are spent.

    guessers = [guest() for _ in range(6)]
    answers = [one.get("invites/WRONG/").status_code for one in guessers for _ in range(10)]
    assert answers == [404] * 50 + [429] * 10


def test_whoever_has_guessed_too_often_in_the_api_gets_no_preview(guest, limits):
    code = sit_down(guest(), seats=2).row.invite_code
    for _ in range(70):
        assert not is_plain(f"/join/{code}")
    for guesser in [guest() for _ in range(6)]:
        for _ in range(10):
            refused(guesser.get("invites/WRONG/"), 404, "not_found")
    assert is_plain(f"/join/{code}")


def test_chat_apps_may_fetch_links_and_search_engines_may_not_index_them():
    robots = RobotFileParser()
    robots.parse((PUBLIC / "robots.txt").read_text().splitlines())
    for path in ("/join/ABCD", "/club/ABCD", "/watch/ab/replay", "/daily/ab"):
        for agent in ("facebookexternalhit/1.1", "WhatsApp/2", "TelegramBot", "Discordbot/2.0", "Twitterbot"):
            assert robots.can_fetch(agent, path)
            assert robots.can_fetch(agent, "/previews/site.jpg")
        assert not robots.can_fetch("Googlebot", path)
        assert fetch(path)["X-Robots-Tag"] == "noindex"
    assert "X-Robots-Tag" not in fetch("/rules/mantis")


@pytest.mark.parametrize("picture", tags.PICTURES)
def test_each_picture_is_served_has_the_stated_size_and_is_under_300_kb(picture):
    response = fetch(f"/previews/{picture}.jpg")
    jpeg = response.getvalue()
    assert response["Content-Type"] == "image/jpeg"
    assert len(jpeg) < 300_000
    frame = jpeg.index(b"\xff\xc0\x00\x11\x08") + 5
    assert jpeg[frame : frame + 4] == tags.HEIGHT.to_bytes(2) + tags.WIDTH.to_bytes(2)
    assert b".jpg" not in fetch("/service-worker.js").getvalue()
