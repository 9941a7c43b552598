import unicodedata
from argparse import ArgumentParser
from pathlib import Path
from typing import Any, NoReturn

from django.core.management import BaseCommand

from games.analysis import verifying
from games.tables.replaying import Mismatch

WRONG, UNREADABLE = 1, 2
MAX_LINE = 500


class Command(BaseCommand):
    help = "Replays an exported game. Exits with 1 if it is wrong, and with 2 if it can't be read."
    requires_system_checks = []
    suppressed_base_arguments = {
        *("--version", "--verbosity", "--settings", "--pythonpath"),
        *("--traceback", "--no-color", "--force-color"),
    }

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="the JSON file of a finished game")
        parser.add_argument("--hash", help="the seed's hash, as you noted it before the game ended")

    def handle(self, *args: Any, **options: Any) -> None:
        path, noted = options["file"], options["hash"]
        try:
            with path.open("rb") as file:
                transcript = verifying.read(file.read(verifying.MAX_BYTES + 1))
            game = verifying.verify(transcript, noted)
        except OSError as error:
            self.fail(f"{path} can't be opened: {error.strerror}.", UNREADABLE)
        except verifying.Unreadable as error:
            self.fail(f"{path} can't be checked. {error}", UNREADABLE)
        except Mismatch as error:
            self.fail(f"{path} is wrong. {error}", WRONG)
        moves, result = sum(entry.kind == "move" for entry in transcript.entries), transcript.result
        self.write(f"This game of {game.name} is sound: its seed and its {moves} moves give its result.")
        for number, seat in enumerate(transcript.seats):
            given = f", with a head start of {seat.head_start}" if isinstance(seat.head_start, int) else ""
            won = " (won)" * (number in result.winners)
            self.write(f"  {seat.name}: {result.scores[number]}{given}{won}")
        if noted is None:
            self.write(f"Compare its hash with the one shown during the game: {transcript.seed_hash}")
        else:
            self.write("Its seed has the hash that you noted.")
        self.write("This does not prove that the server picked the seed blindly, nor who made each move.")

    def write(self, line: str) -> None:
        self.stdout.write(_printable(line))

    def fail(self, line: str, status: int) -> NoReturn:
        self.stderr.write(_printable(line))
        raise SystemExit(status)


def _printable(line: str) -> str:
    """A line may quote the file: at any length, and with characters that would command the terminal."""
    if len(line) > MAX_LINE:
        line = f"{line[: MAX_LINE // 2]}…{line[-MAX_LINE // 2 :]}"
    return "".join("?" if unicodedata.category(letter) in ("Cc", "Cs") else letter for letter in line)
