"""A claim to a seat, from the asking to the taking back."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from accounts import admission
from accounts.models import Player, lock_players
from core import rate_limits
from core.errors import ApiError
from core.transactions import write_transaction
from games.models import Status
from games.rescue import notices, rights, silence
from games.rescue.models import GIVEN, OPEN, ClaimStatus, SeatClaim
from games.tables.actions import handovers, joining
from games.tables.actions.locking import LockedTable, lock_table

LIFE = timedelta(days=3)
MOST_OPEN = 6
# How often an agreed claim is looked at, by whether the table's turns are under an hour.
LOOK_LIVE, LOOK_SLOW = timedelta(seconds=2), timedelta(minutes=1)


def no_such_claim() -> ApiError:
    return ApiError("not_found", _("This request for a seat doesn’t exist."))


@contextmanager
def lock_claim(claim_id: str, *also: str, **which: object) -> Iterator[tuple[LockedTable, SeatClaim]]:
    """Locks its players and `also`, then its table."""
    with write_transaction():
        claims = SeatClaim.objects.filter(id=claim_id, **which)
        if not (claim := claims.first()):
            raise no_such_claim()
        lock_players(claim.holder_id or "", claim.claimant_id or "", *also)
        with lock_table(claim.table_id) as locked:
            if not (claim := claims.first()):
                raise no_such_claim()
            yield locked, claim


def ask(locked: LockedTable, claimant: Player, holder_id: str | None) -> SeatClaim:
    """Both must be locked. Asking again is harmless, and asking for another seat withdraws the first."""
    if refusal := rights.why_not(locked, holder_id, claimant):
        raise refusal
    here = SeatClaim.objects.filter(table=locked.table.id, status__in=OPEN)
    for earlier in here.filter(claimant=claimant):
        if earlier.holder_id == holder_id:
            return earlier
        close(locked, earlier)
    if here.count() >= MOST_OPEN:
        raise ApiError("wrong_status", _("Too many requests wait at this table. Ask someone to answer them."))
    rate_limits.check_rate("claim_at_a_table", locked.table.id)
    claim = open_claim(locked, holder_id or "", claimant)
    notices.asked(locked, claim)
    return claim


def open_claim(locked: LockedTable, holder_id: str, claimant: Player, **more: object) -> SeatClaim:
    expires_at = locked.now + LIFE
    return SeatClaim.objects.create(
        table_id=locked.table.id,
        holder_id=holder_id,
        claimant=claimant,
        heard_at=silence.start_listening(holder_id, expires_at),
        expires_at=expires_at,
        due_at=expires_at,
        **more,
    )


def approve(locked: LockedTable, claim: SeatClaim, approver_id: str) -> None:
    _require_say(locked, claim, approver_id)
    if claim.status in GIVEN:
        return
    if approver_id == claim.claimant_id:
        raise ApiError("forbidden", _("Someone else must agree to your request."))
    if approver_id == claim.holder_id:
        raise ApiError("forbidden", _("This seat is yours. To play on another device, link it under Me."))
    if not (claim.is_open and claim.claimant and claim.expires_at > locked.now):
        raise _answered()
    if refusal := rights.why_not(locked, claim.holder_id, claim.claimant):
        raise refusal
    if claim.status == ClaimStatus.AGREED and rights.needs_silence(locked, approver_id):
        return
    # One claim at a time is agreed, or the sweep would choose between them.
    for other in _rivals(claim).filter(status=ClaimStatus.AGREED):
        other.status = ClaimStatus.ASKED
        other.save(update_fields=["status"])
        notices.changed(locked, other)
    admission.admit(claim.claimant)
    agree(locked, claim, approver_id)


def agree(locked: LockedTable, claim: SeatClaim, approver_id: str) -> None:
    claim.status, claim.approver_id, claim.stopped = ClaimStatus.AGREED, approver_id, False
    claim.heard_at, claim.expires_at = silence.last_heard(claim, locked), locked.now + LIFE
    silence.listen(claim.holder_id or "", claim.expires_at)
    if rights.needs_silence(locked, approver_id) and silence.enough_at(claim, locked) > locked.now:
        claim.due_at = locked.now + _look_every(locked)
        _save(locked, claim)
        notices.agreed(claim)
    else:
        move(locked, claim)
        if not claim.rescue_id:  # A place has one notice for all its seats.
            notices.moved(claim)


def decline(locked: LockedTable, claim: SeatClaim, player_id: str) -> None:
    _require_say(locked, claim, player_id)
    if claim.status in GIVEN:
        raise _answered()
    if claim.is_open:
        close(locked, claim, ClaimStatus.DECLINED)


def close(locked: LockedTable, claim: SeatClaim, status: str = ClaimStatus.CLOSED) -> None:
    """It is deleted some days later, once the claimant has had time to read the answer."""
    claim.status, claim.due_at = status, locked.now + LIFE
    claim.save(update_fields=["status", "due_at", "claimed_until"])  # Its claimant may not be locked.
    notices.changed(locked, claim)


def advance(locked: LockedTable, claim: SeatClaim) -> None:
    """What the sweep does with an open claim."""
    claimant = claim.claimant
    if not claimant or claim.expires_at <= locked.now or rights.why_not(locked, claim.holder_id, claimant):
        close(locked, claim)
    elif claim.status == ClaimStatus.AGREED and not rights.has_a_say(locked, claim, claim.approver_id or ""):
        claim.status, claim.approver = ClaimStatus.ASKED, None
        _save(locked, claim)
    else:
        move_if_silent(locked, claim)


def move_if_silent(locked: LockedTable, claim: SeatClaim) -> None:
    """A sign of life undoes the agreement. The holder can then refuse, or someone can agree again."""
    if claim.status != ClaimStatus.AGREED:
        claim.due_at = claim.expires_at
    elif (heard_at := silence.last_heard(claim, locked)) > claim.heard_at:
        claim.status, claim.stopped, claim.heard_at = ClaimStatus.ASKED, True, heard_at
        claim.due_at = claim.expires_at
        notices.changed(locked, claim)
    elif silence.enough_at(claim, locked) <= locked.now:
        move(locked, claim)
        notices.moved(claim)
    else:
        claim.due_at = locked.now + _look_every(locked)
    claim.save()


def move(locked: LockedTable, claim: SeatClaim) -> None:
    """Nobody at a table has a say in who hosts it. A lobby keeps its host, and a game goes on with none."""
    assert claim.claimant and claim.holder_id  # noqa: PT018
    table, seat = locked.table, rights.seat_played_by(locked, claim.approver_id)
    if table.host_id == claim.holder_id and table.status != Status.LOBBY:
        table.host, claim.was_host = None, True
    agreed_by: handovers.AgreedBy = seat.number if seat else "organiser" if claim.rescue_id else "host"
    handovers.hand_over(locked, claim.holder_id, claim.claimant, agreed_by, with_profiles=not claim.rescue_id)
    claim.status, claim.moved_at, claim.due_at = ClaimStatus.MOVED, locked.now, None
    _save(locked, claim)
    for other in _rivals(claim):
        close(locked, other)


def take_back(locked: LockedTable, claim: SeatClaim) -> None:
    """From whoever has it now, even if it was handed on, or if they have made an account."""
    if claim.status == ClaimStatus.TAKEN_BACK:
        return
    if claim.status != ClaimStatus.MOVED or not claim.holder:
        raise no_such_claim()
    undone = [claim]
    given = SeatClaim.objects.filter(table=claim.table_id, status__in=GIVEN, moved_at__gte=claim.moved_at)
    for later in given.exclude(id=claim.id).order_by("moved_at"):
        if later.holder_id == undone[-1].claimant_id:
            undone.append(later)
    if not (has_it := undone[-1].claimant_id) or not locked.seats_of(has_it):
        raise ApiError("wrong_status", _("Whoever had your seat has left it, so it can’t be taken back."))
    if locked.policy.shuts_out(locked.table, claim.holder.id):
        raise ApiError("forbidden", _("You can’t sit at this table."))
    if locked.table.status == Status.LOBBY:
        if locked.seats_of(claim.holder.id):
            raise ApiError("wrong_status", _("You are already at this table."))
        joining.require_no_block(locked, claim.holder.id, leaving=has_it)
    if claim.was_host:
        locked.table.host = claim.holder
    handovers.hand_over(locked, has_it, claim.holder, None)
    for one in undone:
        one.status = ClaimStatus.TAKEN_BACK
        _save(locked, one)
    notices.taken_back(undone[-1])


def _require_say(locked: LockedTable, claim: SeatClaim, player_id: str) -> None:
    locked.require_member(player_id)
    if not rights.has_a_say(locked, claim, player_id):
        raise no_such_claim()


def _answered() -> ApiError:
    return ApiError("wrong_status", _("This request has been answered, withdrawn, or has expired."))


def _rivals(claim: SeatClaim) -> QuerySet[SeatClaim]:
    """The other open claims for the same seat. That of a rescue link lasts while its place is moved."""
    same = SeatClaim.objects.filter(
        table=claim.table_id, holder=claim.holder_id, status__in=OPEN, rescue=None
    )
    return same.exclude(id=claim.id)


def _look_every(locked: LockedTable) -> timedelta:
    return LOOK_LIVE if (locked.table.turn_seconds or 3600) < 3600 else LOOK_SLOW


def _save(locked: LockedTable, claim: SeatClaim) -> None:
    claim.save()
    notices.changed(locked, claim)
