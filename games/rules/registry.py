"""The server's one list of games."""

from typing import Any

from games.rules.game import Game
from games.rules.magot import Magot
from games.rules.mantis import Mantis

# Oldest version first. A version stays for as long as a stored table may use it.
ALL_VERSIONS: tuple[Game[Any], ...] = (Mantis(), Magot())

GAMES = {game.id: game for game in ALL_VERSIONS}
_BY_VERSION = {(game.id, game.rules_version): game for game in ALL_VERSIONS}


def rules_of(game: str, version: int) -> Game[Any]:
    return _BY_VERSION[game, version]
