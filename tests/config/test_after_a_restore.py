"""A restore does not give back what was taken away, and a copy never passes for the real site."""

import pytest

from config.backups import archive
from tests.config.test_backups import fail, succeed
from tests.services.client import Player, play, receive, start_table
from tests.services.process import free_port
from tests.services.server import Server
from tests.services.stores import Redis
from tests.time_zones import far_from_midnight
from tests.upgrades.release import STORED
from tests.upgrades.sample_site import PASSWORD, new_browser, open_session


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_what_was_erased_revoked_or_ended_since_the_backup_stays_so(request, tmp_path, database):
    site = (
        {"DATABASE_URL": request.getfixturevalue("postgres").new_database()} if database != "sqlite" else {}
    )
    with Server(tmp_path, migrated=not site, **site) as server:
        lea, noe, sam, zoe = (Player.guest(server, name) for name in ("Léa", "Noé", "Sam", "Zoé"))
        tablet, merged = new_browser(server), lea.post("tables/", game="mantis", seats=2)
        tablet("POST", "/api/v1/guests/", name="Noé’s tablet", client="browser")
        tablet("POST", f"/api/v1/invites/{merged['invite_code']}/accept/")
        browser = open_session(server, "signup", username="Ana", password=PASSWORD)
        guest = new_browser(server)
        guest("POST", "/api/v1/guests/", name="Max", client="browser")
        ended, resigned = start_table(lea, noe, game="magot"), start_table(lea, sam, turn_seconds=None)
        # Sam's erasure must not take along the profile that has left him, nor pass for a merge into it.
        child = sam.post("me/profiles/", name="Tom")["id"]
        shared = sam.post("tables/", game="magot", seats=2, host_plays=False, company=[{"profile": child}])
        noe.post(f"invites/{shared['invite_code']}/accept/")
        rescue = {"code": sam.post(f"me/profiles/{child}/rescue/")["code"], "client": "browser"}
        players = [Player.guest(server, name) for name in ("Not moved", "Moved", "Begun later")]
        family = players[0].post("clubs/", name="Les Durand", time_zone=far_from_midnight())
        for player in players:
            player.post(f"club-invites/{family['invite_code']}/accept/")
        daily = f"clubs/{family['id']}/daily/"
        deals = [player.post(daily) for player in players[:2]]
        succeed(tmp_path, "backup", tmp_path / "site.zip", **site)

        play(deals[1]["id"], [players[1]], 1)
        players[2].post(daily)
        childs_phone = new_browser(server)
        childs_phone("POST", "/api/v1/rescue-codes/redeem/", **rescue)
        ending = play(ended, [lea, noe])
        sam.call("DELETE", "me/")
        code = noe.post("me/link-codes/")["code"]
        tablet("POST", "/api/v1/link-codes/redeem/", code=code, client="browser", merge_guest=True)
        (device,) = zoe.get("me/devices/")["results"]
        zoe.call("DELETE", f"me/devices/{device['id']}/")
        lea.post("blocks/", player_id=zoe.id)
        change = {"current_password": PASSWORD, "new_password": "another mantis"}
        browser("POST", "/_allauth/browser/v1/account/password/change", **change)
        guest("POST", "/_allauth/browser/v1/auth/signup", username="Max", password=PASSWORD, merge_guest=True)
        signed_up, newcomer = guest("GET", "/api/v1/me/")["id"], Player.guest(server)
        server.stop()

        said = succeed(tmp_path, "restore", tmp_path / "site.zip", "--replace", **site)
        assert "players erased or merged: 2, logins revoked: 1, games over: 2" in said
        assert "go-live" not in said
        server.start()
        statuses = [one.ask("GET", "me/").status_code for one in (lea, sam, zoe, newcomer)]
        assert statuses == [200, 401, 401, 401]
        assert [one("GET", "/api/v1/me/")["id"] for one in (guest, tablet)] == [signed_up, noe.id]
        assert browser("GET", "/api/v1/me/")["name"] == "Ana"
        (moved,) = childs_phone("GET", "/api/v1/tables/")["results"]
        assert (moved["status"], moved["seats"][0]["player_id"]) == ("playing", child)
        assert lea.ask("POST", "rescue-codes/redeem/", **rescue).status_code == 404
        assert (lea.table(ended)["status"], lea.table(ended)["result"]) == ("finished", ending["result"])
        assert lea.table(resigned)["seats"][1]["name"] == "Former player"
        assert noe.table(merged["id"])["status"] == "playing"
        assert [row["player"]["id"] for row in lea.get("blocks/")["results"]] == [zoe.id]
        open_session(server, "login", username="Ana", password="another mantis")
        # Nobody plays again the cards of a daily deal that they saw after the backup.
        assert [one.post(daily)["seed_hash"] == deals[0]["seed_hash"] for one in players] == [
            True,
            False,
            False,
        ]
        succeed(tmp_path, "check", **site)


def test_a_copy_is_announced_unheard_and_never_erases_the_real_sites_newcomers(tmp_path):
    backup, trial = tmp_path / "site.zip", tmp_path / "trial"
    with Redis(tmp_path) as redis, Server(tmp_path, migrated=True, REDIS_URL=redis.url) as real:
        lea, noe = Player.guest(real), Player.guest(real, "Noé")
        table_id = start_table(lea, noe, turn_seconds=None)
        succeed(tmp_path, "backup", backup)
        said = succeed(trial, "restore", backup)
        assert ("Nothing since then was applied again" in said, "tablee go-live" in said) == (True, True)
        assert "Another site is running" in fail(trial, "serve", TABLEE_PORT=free_port(), REDIS_URL=redis.url)

        other = redis.url.removesuffix("0") + "1"
        with Server(trial, REDIS_URL=other) as copy, lea.socket() as phone:
            receive(phone, "ready")
            with lea.on(copy).socket() as tester:
                receive(tester, "ready")
                play(table_id, [lea.on(copy), noe.on(copy)], 1)
                receive(tester, "table")
            lobby = lea.post("tables/", game="mantis", seats=2)
            assert receive(phone, "table")["table"]["id"] == lobby["id"]
            assert "tablee go-live" in copy.log

        newcomer = Player.guest(real)
        succeed(tmp_path, "backup", backup, "--replace")
    assert "tablee go-live" in succeed(trial, "restore", backup, "--replace")
    succeed(trial, "go-live")
    with Server(trial) as moved:
        assert newcomer.on(moved).get("me/")["id"] == newcomer.id
        assert "go-live" not in moved.log


def test_a_site_that_was_only_given_the_same_key_becomes_a_copy(tmp_path):
    backup = STORED / "1.0.0/backup.zip"
    with archive.opened(backup) as opened:
        key = opened.key()
    with Server(tmp_path, migrated=True, TABLEE_SECRET_KEY=key) as trial:
        Player.guest(trial)
        trial.stop()
    assert "tablee go-live" in succeed(tmp_path, "restore", backup, "--replace", TABLEE_SECRET_KEY=key)
    succeed(tmp_path, "go-live")
    assert "go-live" not in succeed(tmp_path, "restore", backup, "--replace", TABLEE_SECRET_KEY=key)
