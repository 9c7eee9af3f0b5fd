"""Ways to loosen a query that no example matches (Lee et al., 2009).

A constraint is a string, `family=value` or a bare flag, and a query holds the constraints that are on.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Correlation = Callable[[str, str], float]
Finds = Callable[[frozenset[str]], bool]  # Whether a query returns an example.
THRESHOLD = 0.2  # The paper's.
_FOUND_AT_ONCE = 0.9  # The share of failed queries for which a learnt threshold should do.

# Table IV. What the lookup found goes with the turn's slot flags; the history is all that R1 leaves out.
R3 = {"act"}
R2 = R3 | {"goal", "slot", "match", "kind", "fact"}
R1 = R2 | {"previous_act", "previous_goal"}


@dataclass(frozen=True)
class Step:
    """A looser query, and why its predecessor's other constraints were dropped."""

    query: frozenset[str]
    reason: str


Relaxation = Callable[[frozenset[str]], Iterator[Step]]


def family(constraint: str) -> str:
    return constraint.partition("=")[0]


def indicators(states: Sequence[frozenset[str]]) -> tuple[dict[str, int], NDArray[np.float64]]:
    """Each constraint's column, and a row for each state with ones where they are on."""
    columns = {name: column for column, name in enumerate(sorted(frozenset().union(*states)))}
    on = np.zeros((len(states), len(columns)), order="F")
    for row, state in enumerate(states):
        on[row, [columns[name] for name in state]] = 1
    return columns, on


def correlations(states: Sequence[frozenset[str]]) -> Correlation:
    """Pearson's r between constraints. One that is never or always on has none, and counts as unrelated."""
    columns, on = indicators(states)
    with np.errstate(invalid="ignore", divide="ignore"):
        matrix: list[list[float]] = np.nan_to_num(np.atleast_2d(np.corrcoef(on, rowvar=False))).tolist()

    def correlation(first: str, second: str) -> float:
        return matrix[columns[first]][columns[second]] if first in columns and second in columns else 0.0

    return correlation


def most_correlated(query: frozenset[str], correlation: Correlation) -> str:
    """The paper's q*."""
    ordered = sorted(query)
    return max(ordered, key=lambda one: sum(correlation(one, other) for other in ordered))


def cbqr(correlation: Correlation, threshold: float = THRESHOLD) -> Relaxation:
    """Fig. 1, and then the least correlated constraint, one at a time."""

    def relax(query: frozenset[str]) -> Iterator[Step]:
        if not query:
            return
        centre = most_correlated(query, correlation)
        kept = frozenset(one for one in query if correlation(one, centre) > threshold)
        if kept != query:
            yield Step(kept, f"correlation with q* ({centre}) is at most {threshold}")
        for weakest in sorted(kept, key=lambda one: (one == centre, correlation(one, centre), one)):
            kept -= {weakest}
            yield Step(kept, f"least correlated with q* ({centre}), r = {correlation(weakest, centre):.2f}")

    return relax


def learnt_threshold(failed: Sequence[tuple[frozenset[str], Finds]], correlation: Correlation) -> float:
    """The lowest threshold, from the paper's up, that spares most failed queries a second relaxation."""

    def needed(query: frozenset[str], finds: Finds) -> float:
        centre = most_correlated(query, correlation)
        ranked = sorted(query, key=lambda one: (-correlation(one, centre), one))
        too_many = next(count for count in range(1, len(ranked) + 1) if not finds(frozenset(ranked[:count])))
        return correlation(ranked[too_many - 1], centre)

    # No threshold helps where q* alone finds nothing.
    thresholds = [threshold for query, finds in failed if query and (threshold := needed(query, finds)) < 0.999]
    return max(math.ceil(100 * np.quantile(thresholds or [0], _FOUND_AT_ONCE)) / 100, THRESHOLD)


def by_families(*steps: set[str]) -> Relaxation:
    def relax(query: frozenset[str]) -> Iterator[Step]:
        for number, families in enumerate(steps, start=1):
            kept = frozenset(one for one in query if family(one) in families)
            if kept != query:
                query = kept
                yield Step(kept, f"step R{number} of the heuristic")

    return relax


heuristic = by_families(R1, R2, R3)
no_relaxation = by_families()
