"""Tables and log entries as the API gives them. Only the presenters fill these in."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from accounts.schemas import Person
from core.api.json import Time
from games.bots import Level
from games.rules.game import Result
from games.rules.options import Values
from games.tables.any_game import AnyEvent, AnyMove, AnyView
from games.tables.policies import Courtesy

Status = Literal["lobby", "playing", "finished", "cancelled"]
OnTimeout = Literal["stand_in", "resign"]


class Seat(Struct):
    """A local seat's `player_id` is the player whose device it is played from. `profile_id` sits there.

    `program` is true of a `human` seat whose player said that it is a program.
    `head_start` is part of its score from the start. That of an `open` seat goes to the person who takes it.
    """

    seat: int
    kind: Literal["open", "human", "local", "bot"]
    name: str | None
    player_id: str | None
    autopilot: bool
    avatar: str | None
    bot_level: Level | None
    resigned: bool
    away_until: Time | None
    wants_pause: bool
    wants_hints: bool
    program: bool
    profile_id: str | None
    head_start: int


class Series(Struct):
    """The finished games of a run of rematches, this one included, and each seat's wins in them."""

    games: int
    wins: list[int]


class Retry(Struct):
    """Where a practice game began: after entry `seq` of another table, which is move `move` of its replay.

    `table_id` is null if that table was reached by its watch link. It may have been deleted since.
    """

    table_id: str | None
    seq: int
    move: int


class SeatView(Struct):
    seat: int
    view: AnyView
    legal_moves: list[AnyMove]


class Shared(Struct):
    """For a device that plays several seats: an onlooker's `view`, and that of each of those seats."""

    view: AnyView
    seats: list[SeatView]


class Table(Struct, kw_only=True):
    """A table, as one player sees it.

    `time_left` is the seconds on a stopped clock. A holiday keeps it still up to `held_until`.
    `invited_head_starts` are by the id of those `invited` who will have one.
    `ordered_seats` are those of `your_seats` that are asked, and that a standing order will answer for.
    `rejoin_code` is the invitation's code once the game runs: a guest can claim their seat back with it.
    `rematch_watch_code` lets those who watched this game follow its rematch.
    A table that is `set_aside` has damaged data, and no `view`.
    `withheld` is what its `kind` of table goes without. A `frozen` table is `paused`, and takes no move.
    An `onlooker` is a member of its club who is not at the table.
    `seed` is null until the game is over, and until `seed_secret_until` where others play the same cards.
    A `retry` has no seed or hash, and its first entry has every event from before its first position.
    """

    id: str
    kind: Literal["casual", "club", "daily", "tournament", "retry"]
    club_id: str | None
    tournament_id: str | None
    withheld: list[Courtesy]
    game: str
    rules_version: int
    options: Values
    status: Status
    seq: int
    turn_seconds: int | None
    auto_start: bool
    on_timeout: OnTimeout
    allow_text: bool
    host: str | None
    is_host: bool
    onlooker: bool = False
    invite_code: str | None
    rejoin_code: str | None
    watch_code: str | None
    invited: list[Person]
    invited_head_starts: dict[str, int]
    seats: list[Seat]
    you: int | None
    your_seats: list[int]
    decision: int
    waiting_for: list[int] = []
    ordered_seats: list[int] = []
    legal_moves: list[AnyMove] = []
    view: AnyView | None = None
    shared: Shared | None = None
    scores: list[int] = []
    result: Result | None = None
    deadline: Time | None
    time_left: float | None
    held_until: Time | None
    paused: bool
    frozen: bool
    asleep: bool
    hints: bool
    seen_seq: int = 0
    seed_hash: str | None = None
    seed: str | None
    seed_secret_until: Time | None
    previous_id: str | None
    rematch_id: str | None
    rematch_watch_code: str | None
    series: Series | None = None
    retry: Retry | None = None
    set_aside: bool = False
    created_at: Time
    updated_at: Time
    expires_at: Time | None


class Entry(Struct):
    """A line of the turn log. `move` is null while it is a secret. `on` says which way autopilot went.

    A `handover` gave the seat to a new device. `agreed_by` is the seat of whoever agreed, if they have one.
    """

    seq: int
    kind: Literal[
        "start", "move", "resign", "autopilot", "pause", "resume", "more_time", "handover", "take_back"
    ]
    decision: int | None
    seat: int | None
    by: Literal["player", "bot", "timeout", "autopilot", "order"] | None
    at: Time
    move: AnyMove | None
    events: list[AnyEvent]
    on: bool | None
    agreed_by: int | Literal["host", "organiser"] | UnsetType = UNSET


class Frame(Struct):
    """An entry, and the position after it."""

    entry: Entry
    view: AnyView
    decision: int
    waiting_for: list[int]


class Replay(Struct):
    table: Table
    frames: list[Frame]


class HeadStart(Struct):
    """`name` is null for somebody who has not sat down yet."""

    name: str | None
    size: int


class Invite(Struct):
    """What a link invites to. `table_id` is given only to someone who is already at the table.

    `your_head_start` is what the reader gets by sitting down now, and `head_starts` are the others'.
    """

    game: str
    options: Values
    turn_seconds: int | None
    on_timeout: OnTimeout
    status: Status
    host: Person | None
    players: list[str]
    avatars: list[str]
    seats: int
    free_seats: int
    expires_at: Time | None
    table_id: str | None
    your_head_start: int
    head_starts: list[HeadStart]


class Invitation(Invite):
    """With a `profile`, it is for that profile of mine."""

    id: str
    profile: Person | None
    invite_code: str
    by: Person
    rematch: bool
    previous_id: str | None
    created_at: Time


class TableMessage(Struct, tag_field="type", tag="table"):
    table: Table
    entries: list[Entry]


class WatchedMessage(Struct, tag_field="type", tag="watched"):
    """A change at a table followed through a watch link, as an onlooker sees it."""

    code: str
    table: Table
    entries: list[Entry]


class FollowedMessage(Struct, tag_field="type", tag="followed"):
    """Changes at a table that this socket follows. `entries` may leave a gap in the log."""

    table: Table
    entries: list[Entry]


class UnwatchedMessage(Struct, tag_field="type", tag="unwatched"):
    """This watch link was revoked."""

    code: str


class LeftMessage(Struct, tag_field="type", tag="left"):
    """The player is no longer at this table, or may no longer follow it."""

    table: str


class InvitationsMessage(Struct, tag_field="type", tag="invitations"):
    """The player's invitations have changed."""
