"""The figures of each site side by side, and whether each keeps within its limit."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum


class Limit(StrEnum):
    TURN = "3 times"  # On the largest site, against the smallest.
    LINEAR = "linear"  # The largest site against the next, at most in proportion to their people.
    EDIT = "2 s"


@dataclass(frozen=True)
class Figure:
    title: str
    value: float
    unit: str
    limit: Limit


def keeps_to(limit: Limit, sizes: Sequence[int], values: Sequence[float]) -> bool:
    if limit is Limit.TURN:
        return values[-1] <= 3 * values[0]
    if limit is Limit.EDIT:
        return max(values) <= 2
    return values[-1] / sizes[-1] <= values[-2] / sizes[-2]


def table(figures: Mapping[int, Sequence[Figure]]) -> str:
    """`figures` are by the number of people, smallest first."""
    sizes = list(figures)
    lines = [
        ["", *(f"{size:,} people" for size in sizes), "Growth", "Limit"],
        ["---", *["--:"] * (len(sizes) + 1), "---"],
    ]
    for row in zip(*figures.values(), strict=True):
        first, values = row[0], [figure.value for figure in row]
        cells = [f"{value:,.{0 if value >= 100 else 1}f} {first.unit}" for value in values]
        verdict = "met" if keeps_to(first.limit, sizes, values) else "**missed**"
        lines.append([first.title, *cells, f"{values[-1] / values[0]:.1f}", f"{first.limit}: {verdict}"])
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
