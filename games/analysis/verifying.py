"""Replays a transcript that may have been damaged or altered. Needs no database."""

import json
import re
from itertools import pairwise
from typing import Any

import msgspec

from games.analysis.transcript import FORMAT, Transcript
from games.models import EntryKind, LogEntry, SeatKind, Status, Table
from games.rules.chance import seed_hash
from games.rules.game import Game
from games.rules.options import BadOption, complete, fill
from games.rules.registry import rules_of
from games.tables import audit
from games.tables.replaying import Mismatch

MAX_BYTES = 5_000_000


class Unreadable(Exception):
    """The file is no transcript, so nothing can be said of its game."""


def read(raw: bytes) -> Transcript:
    """Takes UTF-8, 16 or 32, with or without a byte order mark: editors and shells save it in all of them."""
    if len(raw) > MAX_BYTES:
        raise Unreadable(f"It is over {MAX_BYTES // 1_000_000} MB, which no game is.")
    if not raw.strip():
        raise Unreadable("It is empty.")
    try:
        data = json.loads(raw, object_pairs_hook=_unambiguous)
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise Unreadable(f'It is not an exported game: it lacks "format": "{FORMAT}".')
        return msgspec.json.decode(msgspec.json.encode(data), type=Transcript)
    except UnicodeError:
        raise Unreadable("It is not Unicode text. Download it again, or save it as UTF-8.") from None
    except RecursionError:
        raise Unreadable("Its JSON is nested too deeply.") from None
    except msgspec.ValidationError as error:
        raise Unreadable(f"A field is missing or wrong: {error}.") from None
    except ValueError as error:
        raise Unreadable(f"It is not valid JSON: {error}.") from None


def verify(transcript: Transcript, noted_hash: str | None = None) -> Game[Any]:
    """Raises `Mismatch` with the first thing that is wrong."""
    game, seats = _rules(transcript), len(transcript.seats)
    seed = _hex(transcript.seed, "The seed")
    if seed_hash(bytes.fromhex(seed)) != _hex(transcript.seed_hash, "The seed's hash"):
        raise Mismatch("The seed does not have the hash that the file gives for it.")
    if noted_hash is not None and seed_hash(bytes.fromhex(seed)) != _hex(
        noted_hash, "The hash that you gave"
    ):
        raise Mismatch("The seed does not have the hash that you noted.")
    _check_entries(transcript)
    table = Table(
        game=game.id,
        rules_version=game.rules_version,
        options=transcript.options,
        head_starts=_head_starts(transcript, game),
        seed=seed,
        status=Status.FINISHED,
    )
    log = [
        LogEntry(seq=e.seq, kind=e.kind, decision=e.decision, seat=e.seat, move=e.move, events=e.events)
        for e in transcript.entries
    ]
    rebuilt = list(audit.positions(table, seats, log))
    if not rebuilt:
        raise Mismatch("The log has no start.")
    _check_ending(transcript, game, rebuilt)
    return game


def _unambiguous(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """With a key given twice, a person could read one value while the other is checked."""
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise Unreadable(f"The key {key[:40]!r} is given twice in one object.")
        found[key] = value
    return found


def _rules(transcript: Transcript) -> Game[Any]:
    try:
        game = rules_of(transcript.game, transcript.rules_version)
    except KeyError:
        rules = f"{transcript.game[:40]!r}, version {transcript.rules_version}"
        raise Unreadable(f"This Tablée does not know the rules of {rules}. A newer one may.") from None
    seats = len(transcript.seats)
    if not game.min_seats <= seats <= game.max_seats:
        raise Mismatch(f"{game.name} has {game.min_seats} to {game.max_seats} seats, not {seats}.")
    given = complete(game.options, transcript.options)
    try:
        missing = fill(game.options, given, seats).keys() - given.keys()
    except BadOption as error:
        raise Mismatch(str(error)) from None
    if missing:
        raise Mismatch(f"The option {min(missing)!r} is missing.")
    return game


def _head_starts(transcript: Transcript, game: Game[Any]) -> list[int]:
    given = [0 if seat.head_start is msgspec.UNSET else seat.head_start for seat in transcript.seats]
    sizes = game.head_start_sizes(len(given), complete(game.options, transcript.options))
    for number, size in enumerate(given):
        if size and size not in sizes:
            raise Mismatch(f"Seat {number} has a head start of {size}, which this game does not allow.")
    return given if any(given) else []


def _hex(typed: str, what: str) -> str:
    digits = re.sub(r"[\s:-]", "", typed).lower()
    if not re.fullmatch("[0-9a-f]{64}", digits):
        raise Unreadable(f"{what} is not 64 hexadecimal digits.")
    return digits


def _check_entries(transcript: Transcript) -> None:
    for before, entry in pairwise(transcript.entries):
        if entry.seq <= before.seq:
            raise Mismatch(f"Entry {entry.seq} comes after entry {before.seq}.")
    for entry in transcript.entries:
        if entry.kind in (EntryKind.MOVE, EntryKind.RESIGN) and entry.seat not in range(
            len(transcript.seats)
        ):
            raise Mismatch(f"Entry {entry.seq}: there is no seat {entry.seat}.")
        if entry.kind not in (EntryKind.START, EntryKind.MOVE) and (entry.events or entry.move is not None):
            raise Mismatch(f"Entry {entry.seq}: one of kind {entry.kind!r} holds no move and no event.")


def _check_ending(transcript: Transcript, game: Game[Any], rebuilt: list[tuple[LogEntry, Any]]) -> None:
    last, state = rebuilt[-1]
    if game.waiting_for(state):
        raise Mismatch(f"The log stops at entry {last.seq}, before the game is over.")
    if last.kind == EntryKind.RESIGN:
        resigned = {entry.seat for entry, _ in rebuilt if entry.kind == EntryKind.RESIGN}
        left = [seat.kind for number, seat in enumerate(transcript.seats) if number not in resigned]
        if not game.waiting_for(rebuilt[-2][1]) or (len(left) > 1 and set(left) != {SeatKind.BOT}):
            raise Mismatch(f"Entry {last.seq}: this resignation would not have ended the game.")
    result = audit.result_of(game, rebuilt)
    for field in result.__struct_fields__:
        if (given := getattr(transcript.result, field)) != (true := getattr(result, field)):
            raise Mismatch(f"The result's {field}: the file says {given!r}, but the log leads to {true!r}.")
