"""A club with its tournaments in mid-play, made through the API, and the check that it goes on whole."""

from datetime import UTC, datetime

from tests.services.client import Player, next_turn, play, start_table
from tests.services.process import wait_until
from tests.upgrades.sample_site import PASSWORD, open_session, position

NAMES = {"es": "Inés", "de": "Jörg", "it": "Chiara", "pt-br": "João"}
TWO_DAYS = 2 * 24 * 3600


def populate(site):
    """Returns what `check_and_play_on` needs. The site's clock must be movable, and Léa have her account."""
    (server,) = site.servers
    site.clock.set_back(TWO_DAYS)
    players = ines, jorg, chiara, joao = [guest_who_reads(server, language) for language in NAMES]
    club = ines.post("clubs/", name="Les Martín & Söhne", time_zone="America/Sao_Paulo")
    path = f"clubs/{club['id']}/"
    for player in players[1:]:
        player.post(f"club-invites/{club['invite_code']}/accept/")
    zoe = ines.post("me/profiles/", name="Zoé")["id"]
    ines.post(f"club-invites/{club['invite_code']}/accept/", profile_id=zoe)
    devices = {player.id: player for player in players} | {zoe: ines}

    past_day = play_a_past_day(site, path, ines, jorg)
    reviewed = play_until_puzzles(path, chiara, joao)
    ines.call("PUT", f"{path}feed/{ines.get(f'{path}feed/')['results'][0]['id']}/reaction/", reaction="bravo")
    daily = jorg.post(f"{path}daily/")["id"]
    play(daily, [jorg], 2)
    next_turn(daily, [jorg])
    uneven = start_table(chiara, joao, head_starts=[0, 3], turn_seconds=None)
    play(uneven, [chiara, joao], 4)

    season = begin(path, devices, [ines.id, jorg.id, chiara.id], format="season", game="mantis")
    rounds = {"format": "night", "game": "magot", "rounds": 2, "table_size": 2, "turn_seconds": None}
    night = begin(path, devices, [zoe, jorg.id, chiara.id, joao.id], **rounds)
    tv = Player(server).post("screen/", client="api")
    ines.post(f"{night}screens/", code=tv["pairing"]["code"], role="tv")

    site.tablee("create-admin", "Léa", "--existing").check_returncode()
    as_host(server)("PUT", "/api/v1/host/joining/", invited_only=True)

    running = [(jorg, daily), (joao, uneven)] + [
        (devices[table["player_ids"][0]], table["table_id"])
        for tournament in (season, night)
        for table in running_tables(ines, tournament)
    ]
    routes = [(player, "me/") for player in players]
    routes += [(ines, path + part) for part in ("", "members/", "feed/", f"daily/day/?day={past_day}")]
    routes += [(ines, one + part) for one in (season, night) for part in ("", "tables/", "standings/")]
    routes += [(ines, "me/profiles/"), (ines, f"{night}screens/")]
    routes += [(chiara, part) for part in ("me/puzzles/", "me/progress/", "me/record/", "me/history/")]
    return {
        "stored_at": datetime.now(UTC).isoformat(),
        "tokens": {player.id: player.token for player in players},
        "keepers": {zoe: ines.id},
        "tv": tv["token"],
        **{"club": path, "season": season, "night": night},
        **{"daily": daily, "uneven": uneven, "reviewed": reviewed},
        "positions": [[player.id, position(player, table_id)] for player, table_id in running],
        "answers": [[player.id, route, player.get(route)] for player, route in routes],
    }


def guest_who_reads(server, language):
    player = Player.guest(server, NAMES[language])
    player.call("PATCH", "me/", language=language)
    return player


def as_host(server):
    return open_session(server, "login", username="Léa", password=PASSWORD)


def play_a_past_day(site, club, *players):
    """Brings the clock back to today. Returns that day, once it is scored."""
    for player in players:
        play(player.post(f"{club}daily/")["id"], [player])
    day = players[0].get(f"{club}daily/day/")["day"]
    site.clock.set_back(-TWO_DAYS)
    wait_until(lambda: players[0].get(f"{club}feed/")["results"], "the day's results")
    return day


def play_until_puzzles(club, player, rival):
    """Returns the id of the last game. Random moves seldom make no clear mistake."""
    while True:
        table = player.post(f"{club}tables/", game="mantis", seats=2)
        rival.post(f"invites/{table['invite_code']}/accept/")
        play(table["id"], [player, rival])
        player.post(review := f"tables/{table['id']}/review/")
        wait_until(lambda review=review: player.get(review)["status"] == "ready", "the review")
        if player.get("me/puzzles/")["ready"]:
            return table["id"]


def begin(club, devices, entrants, **chosen):
    """Returns the path of a tournament in which one game is over, and the others have begun."""
    organiser = next(iter(devices.values()))
    options = {"short": True} if chosen["game"] == "mantis" else {}
    path = f"tournaments/{organiser.post(f'{club}tournaments/', options=options, **chosen)['id']}/"
    for entrant in entrants:
        devices[entrant].post(f"{path}entrants/", player_ids=[entrant])
    organiser.post(f"{path}start/")
    first, *others = running_tables(organiser, path)
    play_at(first, devices)
    for table in others:
        play_at(table, devices, moves=3)
    return path


def running_tables(member, tournament):
    return [one for one in member.get(f"{tournament}tables/")["results"] if one["status"] == "playing"]


def play_at(table, devices, **limit):
    play(table["table_id"], [devices[one] for one in table["player_ids"]], **limit)


def as_stored(answer, stored):
    """The answer, without the fields that later versions have added."""
    if isinstance(answer, dict) and isinstance(stored, dict):
        return {name: as_stored(answer[name], stored[name]) for name in answer.keys() & stored.keys()}
    if isinstance(answer, list) and isinstance(stored, list) and len(answer) == len(stored):
        return list(map(as_stored, answer, stored))
    return answer


def check_and_play_on(server, kept):
    """It leaves the site open to newcomers."""
    devices = {one: Player(server, token, one) for one, token in kept["tokens"].items()}
    ines, jorg, chiara, joao = devices.values()
    devices |= {profile: devices[keeper] for profile, keeper in kept["keepers"].items()}
    for player_id, route, answer in kept["answers"]:
        assert as_stored(devices[player_id].get(route), answer) == answer, route
    for player_id, table in kept["positions"]:
        assert position(devices[player_id], table["id"]) == table

    assert Player(server).ask("POST", "guests/", name="Tom", client="api").status_code == 403
    as_host(server)("PUT", "/api/v1/host/joining/", invited_only=False)
    check_puzzles(chiara, kept["reviewed"])
    tv = Player(server, kept["tv"])
    assert tv.post("screen/", client="api")["screen"]["tournament_id"] in kept["night"]

    assert [seat["head_start"] for seat in play(kept["uneven"], [chiara, joao])["seats"]] == [0, 3]
    assert joao.get("me/history/")["results"][0]["unrated"] == "head_start"
    play(kept["daily"], [jorg])
    assert jorg.get(f"tables/{kept['daily']}/daily/")["results"][0]["place"] == 1

    for tournament, reader, entrants in ((kept["season"], ines, 3), (kept["night"], tv, 4)):
        play_to_the_end(tournament, reader, devices)
        assert [one["played"] for one in reader.get(f"{tournament}standings/")["results"]] == [2] * entrants
    assert [entry["kind"] for entry in ines.get(f"{kept['club']}feed/")["results"][:2]] == ["night", "season"]


def check_puzzles(player, table_id):
    puzzle = f"me/puzzles/{player.get('me/puzzles/')['next'][0]['id']}/"
    marks = {
        player.post(f"{puzzle}answer/", move=move)["right"] for move in player.get(puzzle)["legal_moves"]
    }
    assert marks == {True, False}
    assert player.get(f"tables/{table_id}/review/")["analysis"]["turning_points"]


def play_to_the_end(tournament, reader, devices):
    def has_ended():
        for table in running_tables(reader, tournament):
            play_at(table, devices)
        return reader.get(tournament)["status"] == "finished"

    wait_until(has_ended, "the end of the tournament")
