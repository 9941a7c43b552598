"""Tells apart pupils who have one name, and finds those who are in the club already."""

from collections import Counter
from collections.abc import Sequence

from core.names import MAX_NAME, name_key
from games.clubs.classroom.lists.words import initial


def tell_apart(names: Sequence[str], surnames: Sequence[str] = ()) -> list[str]:
    """By a surname's initial, or else by a number. One list always gives the same names."""
    counts = Counter(map(name_key, names))
    initialled = [
        f"{name} {initial(surname)}." if surname and counts[name_key(name)] > 1 else name
        for name, surname in zip(names, surnames or [""] * len(names), strict=True)
    ]
    taken = set(map(name_key, initialled))
    last_number: dict[str, int] = {}
    apart = []
    for name in initialled:
        key, numbered = name_key(name), name
        while key in last_number and name_key(numbered) in taken:
            last_number[key] += 1
            numbered = f"{name[: MAX_NAME - 4]} {last_number[key]}"
        last_number.setdefault(key, 1)
        taken.add(name_key(numbered))
        apart.append(numbered)
    return apart


def among_members(names: Sequence[str], members: Sequence[str], *, any_order: bool) -> list[bool]:
    """For each name, whether a member has it. A member answers for one name."""
    free = Counter(map(name_key, members))
    found = [_take(free, name_key(name)) for name in names]
    reordered = Counter(map(_any_order, free.elements() if any_order else ()))
    return [
        is_in or _take(reordered, _any_order(name_key(name)))
        for name, is_in in zip(names, found, strict=True)
    ]


def _take(free: Counter[str], key: str) -> bool:
    if is_free := free[key] > 0:
        free[key] -= 1
    return is_free


def _any_order(key: str) -> str:
    return " ".join(sorted(key.split()))
