"""Excel workbooks, with numbers as the sheet shows them: 2.1 in the format 0.00 is room 2.10."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from openpyxl import load_workbook

from usher_domain.errors import UsherError
from usher_domain.sheets.columns import Layout
from usher_domain.sheets.table import HEADER_WITHIN, MAX_BYTES, MAX_ROWS, Table, find_header, too_large, within_limits
from usher_domain.text_files import MEGABYTE, read_bytes

MAX_UNPACKED = 150 * MEGABYTE


def read_workbook(path: Path, layout: Layout) -> Table:
    content = io.BytesIO(read_bytes(path, MAX_BYTES))
    try:
        _check_size(path, zipfile.ZipFile(content))
        with warnings.catch_warnings(action="ignore"):  # They are about styles and extensions, not values.
            return _best_sheet(path, load_workbook(content, read_only=True, data_only=True, keep_links=False), layout)
    except UsherError:
        raise
    except Exception as error:  # openpyxl lets through whatever its zip, XML and number parsers raise.
        raise UsherError(
            f"{path}: not a whole .xlsx workbook, or one with a password ({error!r:.100}). Save it as .xlsx or CSV."
        ) from None


def _check_size(path: Path, archive: zipfile.ZipFile) -> None:
    """Before parsing, which takes a minute at these limits."""
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
        raise UsherError(f"{path}: unpacks to more than {MAX_UNPACKED // MEGABYTE} MB. Save the sheet as CSV.")
    for part in archive.infolist():
        with archive.open(part) as content:
            if content.read(part.file_size).count(b"</row>") > MAX_ROWS:
                raise too_large(path)


def _best_sheet(path: Path, workbook: Any, layout: Layout) -> Table:
    sheets = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
    tops = [list(islice(_rows(sheet), HEADER_WITHIN)) for sheet in sheets]
    # A staff list has rooms, names and phones too, so a sheet that is called "Rooms" goes first.
    called = [layout.name.removesuffix("s") in sheet.title.lower() for sheet in sheets]
    if any(wanted and any(map(layout.score, top)) for wanted, top in zip(called, tops, strict=True)):
        tops = [top if wanted else [] for wanted, top in zip(called, tops, strict=True)]
    which, header_at = find_header(path, tops, layout)
    others = ", ".join(repr(sheet.title) for sheet in sheets if sheet is not sheets[which])
    note = f"Read the sheet {sheets[which].title!r}, and not {others}." if others else ""
    return Table(path, within_limits(path, _rows(sheets[which])), header_at, note=note)


def _rows(sheet: Any) -> Iterator[list[str]]:
    sheet.reset_dimensions()  # Some programs state them wrongly.
    return (["" if cell.value is None else _shown(cell) for cell in row] for row in sheet.iter_rows())


def _shown(cell: Any) -> str:
    value = cell.value
    if type(value) not in (int, float):
        return str(value)
    plain = f"{value:.15g}"
    mask = re.sub(r'\[.*?\]|[_*].|[\\"]|#,##', "", cell.number_format.split(";")[0])
    if value >= 0 and (decimal := re.fullmatch(r"([A-Za-z]*)(0+)\.(0+)", mask)):
        whole, _, fraction = plain.partition(".")
        return f"{decimal[1]}{whole.zfill(len(decimal[2]))}.{fraction.ljust(len(decimal[3]), '0')}"
    if plain.isdecimal() and "0" in mask and re.fullmatch(r"[A-Za-z]*[0-9+() -]+", mask):
        digits = list(plain.zfill(mask.count("0")))  # A mask such as 000 or 0000 000 0000, filled from the right.
        surplus = len(digits) - mask.count("0")
        digits[: surplus + 1] = ["".join(digits[: surplus + 1])]
        return mask.replace("0", "{}").format(*digits)
    return plain
