"""A file's cells as they stand, and the row among them that is the header."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from usher_domain.errors import UsherError
from usher_domain.sheets.cells import tidy
from usher_domain.sheets.columns import Layout
from usher_domain.text_files import MEGABYTE

MAX_BYTES = 100 * MEGABYTE
MAX_ROWS = 250_000
MAX_COLUMNS = 500
MAX_CELLS = 25_000_000
HEADER_WITHIN = 30  # Rows from the top.

Rows = list[list[str]]


@dataclass(frozen=True)
class Table:
    path: Path
    rows: Rows  # All of them, with any title and the header.
    header_at: int = 0
    separator: str = ","
    is_cards: bool = False
    note: str = ""  # What the operator should know about how it was read.

    @property
    def header(self) -> list[str]:
        return self.rows[self.header_at]

    def place(self, index: int) -> str:
        """Where `rows[index]` is, counted as a spreadsheet does."""
        return f"{self.path}, card {index}" if self.is_cards else f"{self.path}, row {index + 1}"


def within_limits(path: Path, rows: Iterable[list[str]]) -> Rows:
    taken: Rows = []
    cells = 0
    for row in rows:
        taken.append(row)
        cells += len(row)
        if len(taken) > MAX_ROWS or cells > MAX_CELLS:
            raise too_large(path)
    return taken


def too_large(path: Path) -> UsherError:
    return UsherError(
        f"{path}: over the limit of {MAX_ROWS:,} rows (empty ones too), {MAX_COLUMNS} columns or {MAX_CELLS:,} cells. "
        "Remove what is not needed."
    )


def find_header(path: Path, readings: Sequence[Rows], layout: Layout) -> tuple[int, int]:
    """Among the first rows of several readings of a file: the reading and the row that name most fields."""
    rows = {(which, at): row[:MAX_COLUMNS] for which, top in enumerate(readings) for at, row in enumerate(top)}
    filled = {key: cells for key, row in rows.items() if (cells := list(filter(None, map(tidy, row))))}
    if not filled:
        raise UsherError(f"{path}: the file is empty. Save or export it again.")
    best = max(filled, key=lambda key: (layout.score(rows[key]), -key[1]))
    if layout.score(rows[best]):
        return best
    widest = max(filled, key=lambda key: len(filled[key]))
    raise UsherError(
        f"{path}: no header names the column {', '.join(layout.required[0])}; row {widest[1] + 1} has: "
        f"{', '.join(filled[widest])[:300]}. Correct or add the header, or give it to `usher init --column`."
    )
