"""Writes rows as CSV or XLSX, so that a spreadsheet shows each name as the text that it is."""

import codecs
import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import IO, Any, NamedTuple

from defusedcsv import csv
from django.conf import settings
from django.http import HttpResponseBase

from core.api.downloads import download

Cell = str | int | float | datetime | None

CSV = "text/csv"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
MONTHS = (
    "jan(?:uary|v|vier)?|f[eé]b(?:ruary)?|f[eé]v(?:r|rier)?|mar(?:ch|s)?|apr(?:il)?|avr(?:il)?|ma[yi]|june?|juin"
    "|july?|juil(?:let)?|aug(?:ust)?|ao[uû]t|sep(?:t|tember|tembre)?|oct(?:ober|obre)?|nov(?:ember|embre)?"
    "|d[eé]c(?:ember|embre)?"
    # Spanish, German, Italian and Portuguese.
    "|ene(?:ro)?|febrero|mar[zç]o|abr(?:il)?|ma[yi]o|ju[nl](?:io?|ho)|ago(?:sto)?|(?:septi|octu|novi|dici)(?:em)?bre"
    "|dic(?:embre)?|januar|februar|m[aä]rz?|mrz|okt(?:ober)?|dez(?:ember|embro)?|gen(?:naio)?|febbraio|aprile"
    "|mag(?:gio)?|giu(?:gno)?|lug(?:lio)?|set(?:tembre|embro)?|ott(?:obre)?|janeiro|fevereiro|out(?:ubro)?|novembro"
)
TRUTH_VALUES = "true|false|vrai|faux|verdadero|verdadeiro|vero|falso|wahr|falsch"
# What defusedcsv lets through, and a spreadsheet would take for a number, a date, a truth value or a formula.
NOT_TEXT = re.compile(rf"(?=.*\d)(?:[\W\d]|{MONTHS}|e|[ap]m)+|{TRUTH_VALUES}|[＝＋－＠#].*", re.IGNORECASE)
# Where lists are written with semicolons, a spreadsheet starts a cell after each one, even between quotes.
AFTER_SEMICOLON = re.compile(r';(?=[\s"]*[-=+@])')


class Sheet(NamedTuple):
    title: str
    columns: Sequence[str]
    rows: Iterable[Sequence[Cell]]


def csv_download(name: str, sheet: Sheet) -> HttpResponseBase:
    def write(file: IO[bytes]) -> None:
        # Without the byte order mark, Excel misreads accents.
        writer = csv.writer(codecs.getwriter("utf-8-sig")(file))
        writer.writerow(sheet.columns)
        as_typed = [column == "player" for column in sheet.columns]
        for row in sheet.rows:
            cells = zip(row, as_typed, strict=True)
            writer.writerow(_kept_as_text(str(cell)) if is_name else cell for cell, is_name in cells)

    return download(write, f"{name}.csv", f"{CSV}; charset=utf-8")


def _kept_as_text(name: str) -> str:
    """CSV has no types. An apostrophe is the one way to say "text"."""
    return "'" * bool(NOT_TEXT.fullmatch(name)) + AFTER_SEMICOLON.sub(";'", name)


def xlsx_download(name: str, sheet: Sheet) -> HttpResponseBase:
    def write(file: IO[bytes]) -> None:
        import xlsxwriter

        options = {"constant_memory": True, "tmpdir": str(settings.DATA_DIR)}
        with xlsxwriter.Workbook(file, options | {"default_date_format": "yyyy-mm-dd hh:mm"}) as book:
            page = book.add_worksheet(sheet.title)
            text = book.add_format({"num_format": "@"})
            page.freeze_panes(1, 0)
            for at, column in enumerate(sheet.columns):
                page.set_column(at, at, 26 if column == "player" or column.endswith(("_id", "_at")) else 12)
            page.write_row(0, 0, sheet.columns, book.add_format({"bold": True}))
            number = 0
            for number, row in enumerate(sheet.rows, 1):
                for at, cell in enumerate(row):
                    _write_cell(page, number, at, cell, text)
            page.autofilter(0, 0, number, len(sheet.columns) - 1)

    return download(write, f"{name}.xlsx", XLSX)


def _write_cell(page: Any, row: int, column: int, cell: Cell, text: Any) -> None:
    if not isinstance(cell, str):
        page.write(row, column, cell)
    elif cell.startswith("<r>") and cell.endswith("</r>"):
        # `write_string` would copy it into the XML as it is.
        page.write_rich_string(row, column, cell[0], cell[1], cell[2:], text)
    elif cell:
        page.write_string(row, column, cell, text)
