"""Each kind of notice in words, or None once it is no longer true. They tell only what an onlooker sees."""

from datetime import timedelta
from typing import Any

from accounts.notices.kinds import Telling
from accounts.words import current_language, say
from games.models import HUMAN, LOBBY, OPEN, PLAYING
from games.notices.scene import Scene, listed
from games.rules.punctuation import stopped
from games.timing import DAY, HOUR

# How long a turn waits for turns at the player's other tables.
GATHER = timedelta(minutes=2)
MOVES_TOLD = 3


def turn(scene: Scene) -> Telling | None:
    if not scene.awaited:
        return None
    slow = (scene.sitting.table.turn_seconds or HOUR) >= HOUR
    gather = GATHER if slow and scene.plays_elsewhere() else timedelta(0)
    return _asking(scene, _whose_turn(scene), _moves_made(scene), gather=gather)


def reminder(scene: Scene) -> Telling | None:
    table = scene.sitting.table
    # Someone may have given more time since.
    eased = table.deadline and (table.deadline - scene.now).total_seconds() > (table.turn_seconds or 0) / 2
    if eased or not scene.awaited:
        return None
    headline = say(en="Still your turn", fr="C’est toujours à toi")
    waiting = say(en="The game is waiting for you.", fr="La partie t’attend.")
    return _asking(scene, headline, [waiting], seen=False)


def nudge(scene: Scene) -> Telling | None:
    if not scene.awaited:
        return None
    waits = say(en=f"{scene.sender} is waiting for your move.", fr=f"{scene.sender} attend ton coup.")
    return _asking(scene, say(en="A little nudge", fr="On te fait signe"), [waits], seen=False)


def timeout(scene: Scene) -> Telling | None:
    seat = scene.seat
    if seat.autopilot:
        return None
    headline = say(en="Time ran out", fr="Temps écoulé")
    if seat.resigned and scene.sitting.table.on_timeout == "resign":
        out = say(
            en="At this table, that counts as resigning.", fr="À cette table, ça compte comme un abandon."
        )
        return scene.told(headline, [out])
    played = say(en=f"A stand-in played for {_you(scene)}", fr=f"Un remplaçant a joué pour {_you(scene)}")
    return scene.told(headline, [stopped(played)])


def autopilot(scene: Scene) -> Telling | None:
    seat = scene.seat
    if not (seat.autopilot and seat.is_person and scene.sitting.table.status == PLAYING):
        return None
    why = say(
        en=f"Time ran out twice, so a stand-in now plays for {_you(scene)}",
        fr=f"Le temps s’est écoulé deux fois, alors un remplaçant joue pour {_you(scene)}",
    )
    remedy = say(en="Take the seat back when you like.", fr="Reprends la place quand tu veux.")
    return scene.told(say(en="Autopilot is on", fr="Pilote automatique"), [f"{stopped(why)} {remedy}"])


def started(scene: Scene) -> Telling | None:
    if scene.sitting.table.status != PLAYING:
        return None
    seated = say(en="Everyone is seated.", fr="Tout le monde est à table.")
    return scene.told(say(en="The game has started", fr="La partie commence"), [seated])


def ended(scene: Scene) -> Telling | None:
    seats, result = scene.sitting.seats, scene.sitting.table.result
    winners = [seats[number] for number in result["winners"]]
    names = listed([scene.names[seat.number] for seat in winners])
    if len(winners) > 1:
        headline = say(en=f"{names} share the win", fr=f"{names} gagnent ensemble")
    elif not winners:
        headline = say(en="The game is over", fr="La partie est finie")
    elif winners[0].kind == HUMAN and winners[0] in scene.held:
        headline = say(en="You won!", fr="Tu as gagné !")
    else:
        headline = say(en=f"{names} won", fr=f"{names} a gagné")
    ranked = sorted(seats, key=lambda seat: (seat not in winners, -result["scores"][seat.number]))
    resigned = say(en="(resigned)", fr="(abandon)")
    scores = [
        f"{scene.names[s.number]} {resigned if s.resigned else result['scores'][s.number]}" for s in ranked
    ]
    return scene.told(headline, [f"{', '.join(scores)}."])


def invitation(scene: Scene) -> Telling | None:
    sitting, table, sender = scene.sitting, scene.sitting.table, scene.sender
    room = table.status == LOBBY and any(seat.kind == OPEN for seat in sitting.seats)
    if not (room and scene.player in sitting.invited):
        return None
    game = sitting.game.name
    if table.previous_id:
        title = say(en=f"{sender} wants a rematch of {game}", fr=f"{sender} te propose une revanche à {game}")
    else:
        title = say(en=f"{sender} invites you to {game}", fr=f"{sender} t’invite à jouer à {game}")
    pace = _span(table.turn_seconds) if table.turn_seconds else ""
    clock = (
        say(en=f"{pace} a turn.", fr=f"{pace} par tour.") if pace else say(en="No clock.", fr="Sans chrono.")
    )
    seats = len(sitting.seats)
    size = say(en=f"{seats} players.", fr=f"{seats} joueurs.")
    return Telling(title, [size, clock], f"/join/{table.invite_code}")


def message(scene: Scene) -> Telling | None:
    quote = scene.notice.facts[current_language()]
    said = say(en=f"{scene.sender}: “{quote}”", fr=f"{scene.sender} : « {quote} »")
    return scene.told(say(en="A message", fr="Un message"), [said])


def _asking(scene: Scene, headline: str, sentences: list[str], **more: Any) -> Telling | None:
    table = scene.sitting.table
    # Nobody is disturbed on a holiday that the clock waits for.
    hold_until = scene.awaited[0].away_until if table.held_until else None
    if table.deadline and table.deadline <= scene.now:
        hold_until = scene.now + timedelta(seconds=5)  # The clock will time it out, or add its downtime.
    elif table.deadline:
        left = _span((table.deadline - scene.now).total_seconds())
        sentences.append(say(en=f"You have {left}.", fr=f"Il te reste {left}."))
    sentences = sentences or [say(en="Take your time.", fr="Prends ton temps.")]
    return scene.told(headline, sentences, deadline=table.deadline, hold_until=hold_until, **more)


def _whose_turn(scene: Scene) -> str:
    if any(seat.kind == HUMAN for seat in scene.awaited):
        return say(en="Your turn", fr="À toi de jouer")
    names = listed([scene.names[seat.number] for seat in scene.awaited])
    return say(en=f"{names} to play", fr=f"À {names} de jouer")


def _moves_made(scene: Scene) -> list[str]:
    """How the last few decisions ended, since the reader's own move."""
    sitting, decision = scene.sitting, scene.notice.facts["decision"]
    closing = list({move.decision: move for move in scene.moves if move.decision != decision}.values())
    mine = max(sitting.table.moved_seqs[seat.number] for seat in scene.held)
    news = [move for move in closing if move.seq > mine] or closing[-1:]
    told = (sitting.game.tell(sitting.game.read_events(move.events), scene.names) for move in news)
    return [say(**words) for words in told if words][-MOVES_TOLD:]


def _you(scene: Scene) -> str:
    seat = scene.seat
    return say(en="you", fr="toi") if seat.kind == HUMAN else scene.names[seat.number]


def _span(seconds: float) -> str:
    """Rounded down, but for the minutes that a notice spends on its way."""
    units = ((DAY, "days", "jours"), (HOUR, "hours", "heures"), (60, "minutes", "minutes"))
    for size, en, fr in units:
        if (count := int(seconds / size + 0.1)) >= 2:
            return f"{count} {say(en=en, fr=fr)}"
    count = max(2, int(seconds))
    return f"{count} {say(en='seconds', fr='secondes')}"
