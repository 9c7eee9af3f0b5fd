"""Reads any operator's file into tidy values, field by field. Exports and a site's own files both come this way."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, zip_longest
from pathlib import Path
from typing import Any

from usher_domain.errors import UsherError
from usher_domain.problems import Problem, Severity
from usher_domain.sheets.cells import tidy
from usher_domain.sheets.columns import Layout
from usher_domain.sheets.csv_files import read_csv
from usher_domain.sheets.names import is_honorific
from usher_domain.sheets.privacy import WITHHELD, Column, sort_by_label
from usher_domain.sheets.table import MAX_BYTES, MAX_COLUMNS, Table, too_large
from usher_domain.text_files import read_text

MAX_VALUE = 1000  # Characters.

_UNKNOWN = {"na", "nan", "none", "null", "nil", "?", "tbc", "tbd", "tba", "unknown", "#n/a"}
_TAKEN_LITERALLY = {"name", "given", "family", "hidden", *WITHHELD}  # Na and Nan are names, and "?" hides.
_SPREADSHEET_ERROR = re.compile(r"#(?:NAME\?|REF!|VALUE!|DIV/0!|NUM!|NULL!|ERROR!|#+)|Err:[0-9]+")
_WORD = re.compile(r"[^\W_]")
_TOTAL = re.compile(r"(?:grand )?totals?\b:?[ 0-9]*", re.I)


@dataclass(frozen=True)
class Sheet:
    table: Table
    layout: Layout
    indexes: list[int]  # Of the table's rows that hold data.
    values: dict[str, list[str]]  # For each field that has a column, a value for each of those rows.
    headers: dict[str, str]  # The column that each field was taken from.
    unused: list[Column]
    problems: list[Problem]

    def column(self, field: str) -> list[str]:
        return self.values.get(field) or [""] * len(self.indexes)

    def rows(self, *fields: str) -> Iterator[Any]:
        """Each row's index, followed by its values for `fields`."""
        return zip(self.indexes, *map(self.column, fields), strict=True)

    def report(self, severity: Severity, index: int, text: str) -> None:
        self.problems.append(Problem(severity, f"{self.table.place(index)}: {text}"))


def read_sheet(path: Path, layout: Layout, encoding: str | None = None) -> Sheet:
    table = _read_table(path, layout, encoding)
    if len(table.header) > MAX_COLUMNS:
        raise too_large(path)
    indexes = _data_rows(table, layout)
    across = zip_longest(table.header, *(table.rows[index] for index in indexes), fillvalue="")
    columns = sort_by_label([(tidy(cells[0]), list(cells[1:])) for cells in islice(across, len(table.header))])
    taken = _take(table, layout, columns)
    headers = {field: columns[position][0] for field, position in taken.items()}
    unused = [column for position, column in enumerate(columns) if position not in taken.values()]
    sheet = Sheet(table, layout, indexes, {}, headers, unused, [])
    for field, position in taken.items():
        sheet.values[field] = _values(sheet, field, columns[position][1])
    return sheet


def _read_table(path: Path, layout: Layout, encoding: str | None) -> Table:
    suffix = path.suffix.lower()
    if suffix in (".xls", ".xlsb", ".ods", ".numbers", ".pdf", ".docx"):
        raise UsherError(f"{path}: {suffix} files cannot be read. Save it as .xlsx or CSV.")
    if suffix in (".xlsx", ".xlsm"):
        from usher_domain.sheets.workbook import read_workbook

        return read_workbook(path, layout)
    text = read_text(path, MAX_BYTES, encoding)
    if layout.name == "people" and re.match(r"\s*BEGIN:VCARD", text, re.I):
        from usher_domain.sheets.vcard import read_vcards

        return read_vcards(path, text)
    return read_csv(path, text, layout)


def _data_rows(table: Table, layout: Layout) -> list[int]:
    """All below the header but empty rows and rules, the header again (as on each printed page) and a closing total."""
    header, first = table.header, table.header_at + 1
    indexes = [
        index for index, row in enumerate(table.rows[first:], first) if row != header and _WORD.search("".join(row))
    ]
    if indexes and _TOTAL.fullmatch(next(cell.strip() for cell in table.rows[indexes[-1]] if cell.strip())):
        indexes.pop()
    return indexes


def _take(table: Table, layout: Layout, columns: list[Column]) -> dict[str, int]:
    found = layout.match([header for header, _ in columns])
    for field, header in layout.chosen.items():
        if header and field not in found:
            listed = ", ".join(header for header, _ in columns if header)
            raise UsherError(f"{table.path}: no column is headed {header!r}. The columns are: {listed}.")
    taken = {}
    for field, positions in found.items():
        filled = [position for position in positions if any(columns[position][1])] or positions[:1]
        if any(columns[position][1] != columns[filled[0]][1] for position in filled[1:]):
            both = " and ".join(repr(columns[position][0]) for position in filled)
            raise UsherError(f"{table.place(table.header_at)}: {both} could each be the {field}. Rename all but one.")
        taken[field] = filled[0]
    if "title" in taken and "role" not in taken and not layout.chosen.keys() & {"title", "role"}:
        titles = list(filter(None, map(tidy, columns[taken["title"]][1][:1000])))
        if sum(map(is_honorific, titles)) < len(titles) / 2:  # In many lists "Title" is the job.
            taken["role"] = taken.pop("title")
    return taken


def _values(sheet: Sheet, field: str, cells: list[str]) -> list[str]:
    tidied = {cell: tidy(cell) for cell in set(cells) if not _is_plain(cell)}
    if field not in _TAKEN_LITERALLY:
        tidied |= {cell: "" for cell, value in tidied.items() if len(value) < 8 and value.lower() in _UNKNOWN}
    changed = {cell: value for cell, value in tidied.items() if value != cell}
    values = list(map(changed.get, cells, cells)) if changed else cells
    faulty = {value for value in tidied.values() if len(value) > MAX_VALUE or _SPREADSHEET_ERROR.fullmatch(value)}
    for position in [position for position, value in enumerate(values) if value in faulty] if faulty else ():
        index, value = sheet.indexes[position], values[position]
        if len(value) > MAX_VALUE:
            raise UsherError(f"{sheet.table.place(index)}: {field} is over {MAX_VALUE} characters. Shorten it.")
        if field not in ("hidden", *WITHHELD):
            advice = "Type it again, with an apostrophe in front."
            sheet.report(Severity.ERROR, index, f"{field} is the spreadsheet error {value}. {advice}")
            values[position] = ""
    return values


def _is_plain(cell: str) -> bool:
    """Most names, phones and e-mails: too long to mean "none", and with nothing to tidy."""
    return (
        7 < len(cell) <= MAX_VALUE
        and cell.isascii()
        and cell.isprintable()
        and cell[0] not in " '#"
        and cell[-1] != " "
        and "  " not in cell
    )
