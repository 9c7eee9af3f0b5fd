"""CSV files, with any of the usual separators."""

import csv
import io
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from usher_domain.errors import UsherError
from usher_domain.files import write_atomically
from usher_domain.sheets.columns import Layout
from usher_domain.sheets.table import HEADER_WITHIN, MAX_CELLS, Rows, Table, find_header, too_large, within_limits

_SEPARATORS = ",;\t|"
_SAMPLE = 65_536  # Characters in which to look for the header.


def read_csv(path: Path, text: str, layout: Layout) -> Table:
    samples = [list(islice(_reader(text[:_SAMPLE], separator), HEADER_WITHIN)) for separator in _SEPARATORS]
    which, header_at = find_header(path, samples, layout)
    separator = _SEPARATORS[which]
    if text.count(separator) > MAX_CELLS:
        raise too_large(path)
    table = Table(path, within_limits(path, _rows(path, text, separator)), header_at, separator)
    _check_widths(table)
    if not text.endswith(("\n", "\r")):
        _check_end(table)
    return table


def write_csv(path: Path, rows: Rows, separator: str = ",") -> None:
    """Without the byte-order mark, Excel garbles accents."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    try:
        write_atomically(path, text.getvalue().encode("utf-8-sig"))
    except OSError as error:
        raise UsherError(f"{path}: cannot be written: {error.strerror}.") from None


def _reader(text: str, separator: str, strict: bool = False) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict)


def _rows(path: Path, text: str, separator: str) -> Iterator[list[str]]:
    done = 0
    try:
        for row in _reader(text, separator, strict=True):
            yield row
            done += 1
    except csv.Error as error:
        raise UsherError(
            f"{path}, row {done + 1}: a quotation mark is out of place, or the file was cut off ({error})."
        ) from None


def _check_widths(table: Table) -> None:
    """A cell too many would put values, `hidden` among them, under the wrong header."""
    first, width = table.header_at + 1, len(table.header)
    widths = Counter(map(len, table.rows[first:]))
    del widths[0]
    if widths.keys() <= {width}:
        return
    usual = max(width, widths.most_common(1)[0][0])
    for index, row in enumerate(table.rows[first:], first):
        if "".join(row[width:]).strip() or (len(row) > usual and any(row)):
            raise UsherError(
                f"{table.place(index)}: {len(row)} cells, but the header has {width}. "
                f"Put quotation marks around a value that holds {table.separator!r}."
            )


def _check_end(table: Table) -> None:
    """For a file that stops in mid-line."""
    last, width = table.rows[-1], len(table.header)
    if last is table.header:
        cause = "nothing follows the header"
    elif _is_short(last, width) and not any(_is_short(row, width) for row in table.rows[table.header_at : -1]):
        cause = f"{len(last)} of {width} cells"  # Where other rows are short too, it is the typist's habit.
    else:
        return
    raise UsherError(
        f"{table.place(len(table.rows) - 1)}: {cause}, so the file looks cut off. "
        "Save it again; if the row is whole, press Enter after it."
    )


def _is_short(row: list[str], width: int) -> bool:
    return len(row) < width and bool("".join(row).strip())
