"""What the network is told about each seat. No number depends on which colour is which."""

from games.bots.mantis.position import NO_CAP, Position
from games.rules.mantis.state import MISSION_CARDS


def features(position: Position) -> list[list[float]]:
    """One list per seat."""
    setting, rows, _, unseen, deck_count, turn, _ = position
    seats, total = len(rows), sum(unseen)
    likelihoods = [count / total for count in unseen]
    columns = list(zip(*rows, strict=True))
    on_table = list(map(sum, columns))
    ranked = [sorted(column)[-2:] for column in columns]
    own = [_own(position, seat, likelihoods, on_table, ranked) for seat in range(seats)]
    common = [2 / seats, 1 / (1 + deck_count / (4 * seats)), deck_count / 100]
    common += [setting.penalty, setting.again, (setting.cap < NO_CAP) * (1 + (setting.cap == 3)) / 2]
    common.append(bool(setting.missions))
    first, second = sorted(range(seats), key=lambda seat: own[seat][0] - own[seat][1] / 3)[:2]
    for seat, values in enumerate(own):
        wait = (seat - turn) % seats
        values += own[second if seat == first else first][:4]
        values += (wait == 0, wait / seats, *common)
    return own


def _own(
    position: Position, seat: int, likelihoods: list[float], on_table: list[int], ranked: list[list[int]]
) -> list[float]:
    row, pile, cap = position.rows[seat], position.piles[seat], position.setting.cap
    need = position.setting.target - position.points(seat)
    matching = gain = finishing = exposed = loot = doubled = blocked = 0.0
    best = runner_up = 0
    for chance, held, scored, (next_most, most) in zip(likelihoods, row, pile, ranked, strict=True):
        room = cap - scored
        if room <= 0:
            blocked += chance
            continue
        rival = next_most if held == most else most
        if rival:
            loot += chance * (rival + 1)
        if held:
            cards = held + 1 if held < room else room
            matching += chance
            gain += chance * cards
            exposed += chance * held * held
            if cards >= need:
                finishing += chance
            if rival:
                doubled += chance * held
            if cards > runner_up:
                best, runner_up = (cards, best) if cards > best else (best, cards)
    return [
        max(need, 0) / 8,
        gain / 1.5,
        finishing * 2,
        1 / max(need, 2) * 2,
        need <= 0,
        need / 8,
        matching,
        exposed / 4,
        loot / 2,
        doubled,
        blocked * 2,
        sum(row) / 8,
        best / 4,
        max(need - best, 0) / 8,
        max(min(need - best, 3), 0) / 3,
        max(min(need - best - runner_up, 3), 0) / 3,
        *_mission(position, seat, likelihoods, on_table),
    ]


def _mission(position: Position, seat: int, likelihoods: list[float], on_table: list[int]) -> list[float]:
    """How the mission stands, averaged over the colours that it may be."""
    unmet = lacking = ready = within_reach = supply = 0.0
    colours = position.setting.missions[seat] if position.setting.missions else ()
    for colour in colours:
        missing, held = MISSION_CARDS - position.piles[seat][colour], position.rows[seat][colour]
        if missing > 0:
            unmet += 1
            lacking += max(missing - held, 0) / MISSION_CARDS
            ready += likelihoods[colour] * 7 if held and held + 1 >= missing else 0
            within_reach += min(on_table[colour] - held, 3) / 3
            supply += 1 / max(position.unseen[colour], 1)
    return [value / (len(colours) or 1) for value in (unmet, lacking, ready, within_reach, supply)]
