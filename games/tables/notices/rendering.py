"""Each kind of notice in sentences, or None once it is no longer true. They hold no secret of a game."""

from datetime import timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import blocked_with
from accounts.notices.kinds import RenderedNotice
from core.bidi import isolate
from core.i18n import day_and_month, read_words
from games.models import OnTimeout, SeatKind, Status
from games.rules.text import Reader, without_double_stop
from games.tables.clock import DAY, HOUR
from games.tables.notices.context import NoticeContext, listed

# How long a turn's notice waits for turns at the player's other tables, so that they are sent as one.
GATHER = timedelta(minutes=2)
MOVES_SHOWN = 3


def turn(context: NoticeContext) -> RenderedNotice | None:
    if not context.awaited:
        return None
    slow = (context.loaded.table.turn_seconds or HOUR) >= HOUR
    gather = GATHER if slow and context.plays_elsewhere else timedelta(0)
    return _with_time_left(context, _whose_turn(context), _moves_made(context), gather=gather)


def reminder(context: NoticeContext) -> RenderedNotice | None:
    if not (context.awaited and context.loaded.table.reminded):
        return None
    return _with_time_left(context, _("Still your turn"), [_("The game is waiting for you.")], seen=False)


def nudge(context: NoticeContext) -> RenderedNotice | None:
    if not context.awaited:
        return None
    waits = _("{name} is waiting for your move.").format(name=context.sender)
    return _with_time_left(context, _("A little nudge"), [waits], seen=False)


def pause(context: NoticeContext) -> RenderedNotice | None:
    table = context.loaded.table
    names = [context.names[seat.number] for seat in context.loaded.seats if seat.wants_pause]
    undecided = any(seat.is_human_controlled and not seat.wants_pause for seat in context.held)
    if table.status != Status.PLAYING or table.paused or not (names and undecided):
        return None
    wish = ngettext("{names} would like a pause.", "{names} would like a pause.", len(names))
    sentences = [wish.format(names=listed(names)), _("It starts when everyone agrees.")]
    return context.rendered(_("A pause?"), sentences)


def timeout(context: NoticeContext) -> RenderedNotice | None:
    seat = context.seat
    if seat.autopilot:
        return None
    if seat.resigned and context.loaded.table.on_timeout == OnTimeout.RESIGN:
        outcome = _("At this table, that counts as resigning.")
    elif seat.kind == SeatKind.HUMAN:
        outcome = _("A stand-in played for you.")
    else:
        outcome = _("A stand-in played for {name}.").format(name=context.names[seat.number])
    return context.rendered(_("Time ran out"), [without_double_stop(outcome)])


def autopilot(context: NoticeContext) -> RenderedNotice | None:
    seat = context.seat
    if not (seat.autopilot and seat.is_person and context.loaded.table.status == Status.PLAYING):
        return None
    if seat.kind == SeatKind.HUMAN:
        why = _("Time ran out twice, so a stand-in now plays for you.")
    else:
        why = _("Time ran out twice, so a stand-in now plays for {name}.").format(
            name=context.names[seat.number]
        )
    sentences = [without_double_stop(why), _("Take the seat back when you like.")]
    return context.rendered(_("Autopilot is on"), sentences)


def started(context: NoticeContext) -> RenderedNotice | None:
    if context.loaded.table.status != Status.PLAYING:
        return None
    return context.rendered(_("The game has started"), [_("Everyone is seated.")])


def ended(context: NoticeContext) -> RenderedNotice | None:
    seats, result = context.loaded.seats, context.loaded.table.result
    winners = [seats[number] for number in result["winners"]]
    names = listed([context.names[seat.number] for seat in winners if seat != context.own_seat])
    if context.own_seat in winners:
        title = _("You share the win with {names}").format(names=names) if names else _("You won!")
    elif len(winners) > 1:
        title = _("{names} share the win").format(names=names)
    elif not winners:
        title = _("The game is over")
    else:
        title = _("{name} won").format(name=names)
    ranked = sorted(seats, key=lambda seat: (seat not in winners, -result["scores"][seat.number]))
    # Translators: the reader, in a list of scores such as "Sam 10, You 7".
    labels = [_("You") if seat == context.own_seat else context.names[seat.number] for seat in seats]
    scores = [
        _("{name} (resigned)").format(name=labels[seat.number])
        if seat.resigned
        else f"{labels[seat.number]} {result['scores'][seat.number]}"
        for seat in ranked
    ]
    sentences = [f"{', '.join(scores)}."]
    given = [f"{labels[seat.number]} +{size}" for seat in ranked if (size := context.loaded.head_start(seat))]
    if given:
        # Translators: {players} is a list such as "Zoé +3".
        sentences.append(_("Scores include a head start ({players}).").format(players=", ".join(given)))
    return context.rendered(title, sentences)


def invitation(context: NoticeContext) -> RenderedNotice | None:
    loaded, table = context.loaded, context.loaded.table
    has_room = table.status == Status.LOBBY and loaded.open_seats
    mine = [one for one in loaded.invited if one.contact_id == context.player.id]
    if not (has_room and mine) or blocked_with(context.player.id) & loaded.people_ids:
        return None
    title = _("{name} wants a rematch of {game}") if table.previous_id else _("{name} invites you to {game}")
    if context.player not in mine:
        title = _("{name} invites {profiles} to {game}")
    seats, seconds = len(loaded.seats), table.turn_seconds
    sentences = [
        ngettext("{count} player.", "{count} players.", seats).format(count=seats),
        _("{duration} a turn.").format(duration=_duration(seconds)) if seconds else _("No clock."),
    ]
    title = title.format(
        name=context.sender, game=loaded.game.name, profiles=listed([isolate(one.name) for one in mine])
    )
    return RenderedNotice(title, sentences, f"/join/{table.invite_code}")


def message(context: NoticeContext) -> RenderedNotice | None:
    quote = isolate(read_words(context.notice.facts))
    return context.rendered(_("A message"), [_("{name}: “{quote}”").format(name=context.sender, quote=quote)])


def _with_time_left(
    context: NoticeContext, title: str, sentences: list[str], **more: Any
) -> RenderedNotice | None:
    table = context.loaded.table
    # While the clock waits for a player who is away, their notice waits too.
    hold_until = context.awaited[0].away_until if table.held_until else None
    if (changes_at := table.held_until or table.deadline) and changes_at <= context.now:
        hold_until = context.now + timedelta(seconds=5)  # The sweep is about to act, with a newer notice.
    elif table.deadline and table.held_until:
        day = day_and_month(table.held_until.astimezone(ZoneInfo(context.player.time_zone)))
        left = _duration((table.deadline - table.held_until).total_seconds())
        held = _("The clock waits for a holiday until {day}. Then you have {duration}.")
        sentences.append(held.format(day=day, duration=left))
    elif table.deadline:
        left = _duration((table.deadline - context.now).total_seconds())
        sentences.append(_("You have {duration}.").format(duration=left))
    sentences = sentences or [_("Take your time.")]
    return context.rendered(title, sentences, deadline=table.deadline, hold_until=hold_until, **more)


def _whose_turn(context: NoticeContext) -> str:
    if any(seat.kind == SeatKind.HUMAN for seat in context.awaited):
        return _("Your turn")
    names = [context.names[seat.number] for seat in context.awaited]
    return ngettext("{names} to play", "{names} to play", len(names)).format(names=listed(names))


def _moves_made(context: NoticeContext) -> list[str]:
    """How the last few decisions ended, since the reader's own move."""
    game, decision = context.loaded.game, context.notice.facts["decision"]
    closing = list({move.decision: move for move in context.moves if move.decision != decision}.values())
    mine = max(context.loaded.table.moved_seqs[seat.number] for seat in context.held)
    recent = [move for move in closing if move.seq > mine] or closing[-1:]
    names = [
        Reader(name) if seat == context.own_seat else name
        for seat, name in zip(context.loaded.seats, context.names, strict=True)
    ]
    texts = (game.tell(game.read_events(move.events), names) for move in recent)
    return [text.render(translation) for text in texts if text][-MOVES_SHOWN:]


def _duration(seconds: float) -> str:
    """Rounded down, so that it never promises more time than there is."""
    days, hours, minutes = (int(seconds // unit) for unit in (DAY, HOUR, 60))
    if days >= 2:
        whole = ngettext("{count} day", "{count} days", days).format(count=days)
        if not (rest := hours % 24):
            return whole
        return listed([whole, ngettext("{count} hour", "{count} hours", rest).format(count=rest)])
    if hours >= 2:
        return ngettext("{count} hour", "{count} hours", hours).format(count=hours)
    if minutes >= 2:
        return ngettext("{count} minute", "{count} minutes", minutes).format(count=minutes)
    count = int(seconds)
    return ngettext("{count} second", "{count} seconds", count).format(count=count)
