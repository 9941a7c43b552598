"""Finds the header, the columns of names and the names in a grid of cells. No line is dropped unseen."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from django.utils.translation import gettext as _

from core.errors import ApiError
from core.names import tidy_name
from games.clubs.classroom.lists import words

HEADER_WITHIN = 15
UNSPLIT = re.compile(r"\w[^\t;|]*[\t;|].*\w|\w[^,]*,[^,]*,.*\w")

Kind = Literal["name", "title", "header", "other"]


@dataclass
class Row:
    line: int
    cells: list[str]
    names: list[str]

    def name(self, column: int) -> str:
        return self.names[column] if column < len(self.names) else ""

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> int:
        return sum(bool(cell.strip()) for cell in self.cells)


@dataclass
class Line:
    number: int
    kind: Kind
    text: str
    surname: str = ""  # If it has a column, which was left out.


class Layout:
    def __init__(self, grid: Sequence[Sequence[str]]) -> None:
        rows = [
            Row(line, list(cells), [cell and words.name_in(cell) for cell in cells])
            for line, cells in enumerate(grid, 1)
            if any(map(tidy_name, filter(None, cells)))
        ]
        self.header = _header(rows)
        self.rows = rows = _with_one_line_spread(rows, self.header)
        self.body = [row for row in rows if not self.header or row.line > self.header.line]
        width = max((len(row.cells) for row in self.body), default=0)
        self.filled_columns = [at for at in range(width) if any(row.cell(at).strip() for row in self.body)]
        # The first name comes first. `is_sure` is false if nothing in the list says which columns to take.
        headed = self._headed_columns()
        self.columns, self.is_sure = (headed, self._is_one_list(headed)) if headed else self._likely_columns()

    def _headed_columns(self) -> list[int]:
        found: dict[words.Heading | None, int] = {}
        for at in self.filled_columns if self.header else []:
            found.setdefault(words.heading(self.header.cell(at) if self.header else ""), at)
        choices: list[list[words.Heading]] = [["first", "name"], ["first", "last"], ["name", "last"]]
        choices += [["name"], ["whole"], ["first"], ["last"]]
        return next(([found[one] for one in both] for both in choices if set(both) <= set(found)), [])

    def _is_one_list(self, columns: Sequence[int]) -> bool:
        """Headings that come twice are those of a second list beside the first, or of the parents."""
        headings = [words.plain_words(self.header.cell(at)) for at in self.filled_columns if self.header]
        return any(headings.count(headings[self.filled_columns.index(at)]) == 1 for at in columns)

    def _likely_columns(self) -> tuple[list[int], bool]:
        named = {
            at: [name for row in self.body if _is_pupil(name := row.name(at))] for at in self.filled_columns
        }
        most = max(map(len, named.values()), default=0)
        # A column that says "F", "CP" or "Yes" again and again holds no names.
        likely = [
            at
            for at, names in named.items()
            if 2 * len(names) > most and 2 * len(set(names)) >= len(names) and not _are_codes(names)
        ] or [at for at, names in named.items() if len(names) == most]
        if len(likely) < 2:
            return likely, True
        pair = likely[:2]
        in_capitals = [all(name.isupper() for name in named[at][len(named[at]) // 2 :]) for at in pair]
        if in_capitals == [True, False]:
            pair.reverse()
        return pair, len(likely) == 2 and in_capitals[0] != in_capitals[1]

    def lines(self, columns: Sequence[int]) -> list[Line]:
        left_out = [at for at in self.columns[1:] if at not in columns]
        found = []
        for row in self.rows:
            name = " ".join(filter(None, (_first_name_first(row.name(at)) for at in columns)))
            kind = self._kind(row, name, columns)
            # A line that looks like no name can be put back, so it keeps only the chosen cells.
            shown = name if kind in ("name", "other") and name else tidy_name(" ".join(row.cells))
            found.append(Line(row.line, kind, shown, row.name(left_out[0]) if left_out else ""))
        return found

    def _kind(self, row: Row, name: str, columns: Sequence[int]) -> Kind:
        if (self.header and row.names == self.header.names) or words.heading(name):
            return "header"
        if (self.header and row.line < self.header.line) or words.is_title(name) or self._stands_apart(row):
            return "title"
        parts = [row.name(at) for at in columns if row.name(at)]
        return "name" if parts and all(map(words.is_name, parts)) else "other"

    def _stands_apart(self, row: Row) -> bool:
        """Whether a first line is alone above full rows, or above the only gap of the list."""
        if self.header or row is not self.rows[0] or row.filled > 1 or len(others := self.rows[1:]) < 3:
            return False
        has_one_gap = others[0].line > row.line + 1 and others[-1].line - others[0].line == len(others) - 1
        return has_one_gap or all(other.filled > 1 for other in others)

    def require_split(self, columns: Sequence[int]) -> None:
        """Refuses to take several columns for one name, as when some lines have more of them than others."""
        whole = [
            (row, cell) for row in self.body for at in columns if UNSPLIT.search(cell := _unmarked(row, at))
        ]
        named = [(row, cell) for row, cell in whole if _is_pupil(words.name_in(cell))]
        if suspects := whole if 3 * len(whole) > len(self.body) else named:
            row, cell = suspects[0]
            message = _("Line {line} seems to hold several columns: “{text}”. Choose what separates them.")
            raise ApiError(
                "invalid", message.format(line=row.line, text=tidy_name(cell)[:60]), field="separator"
            )


def _unmarked(row: Row, column: int) -> str:
    """A word processor puts a tab after a line's number."""
    return re.sub(r"^\s*\d+\W?\t", "", row.cell(column))


def _header(rows: list[Row]) -> Row | None:
    def worth(at: int) -> tuple[int, int]:
        headings = [cell for cell in rows[at].cells if cell and words.heading(cell)]
        # Under a first name and a surname, "Kind" or "Schüler" is one more pupil's surname.
        is_under_a_pupil = at and sum(map(_is_pupil, rows[at - 1].names)) > 1
        if is_under_a_pupil and all(map(words.may_be_surname, headings)):
            return 0, 0
        return len(headings), rows[at].filled

    best = max(range(min(len(rows), HEADER_WITHIN)), key=worth, default=None)
    return rows[best] if best is not None and worth(best)[0] else None


def _with_one_line_spread(rows: list[Row], header: Row | None) -> list[Row]:
    """Gives a row to each name if all are on one line, under titles or a single heading at most."""
    if not rows or (header and header.filled > 1):
        return rows
    *above, last = rows
    if sum(map(words.is_name, last.names)) < 3 or any(_has_pupil(row) for row in above if row is not header):
        return rows
    return [*above, *(Row(last.line, [c], [n]) for c, n in zip(last.cells, last.names, strict=True) if n)]


def _has_pupil(row: Row) -> bool:
    return not words.is_title(" ".join(row.names)) and any(map(words.is_name, row.names))


def _is_pupil(text: str) -> bool:
    return words.is_name(text) and not words.is_title(text)


def _are_codes(names: list[str]) -> bool:
    return all(len(name) <= 2 and name.isupper() for name in names)


def _first_name_first(name: str) -> str:
    """Directories write "DUPONT, Léa"."""
    surname, comma, first = name.partition(",")
    return f"{first.strip()} {surname.strip()}" if comma and "," not in first else name
