"""Ways to loosen a query that no example matches (Lee et al., 2009).

A constraint is a string, `family=value` or a bare flag, and a query holds the constraints that are on.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

Correlation = Callable[[str, str], float]
THRESHOLD = 0.2

# Table IV. What the lookup found goes with the turn's slot flags; the history is all that R1 leaves out.
_R3 = {"act"}
_R2 = _R3 | {"goal", "slot", "match", "kind", "fact"}
_R1 = _R2 | {"previous_act", "previous_goal"}


@dataclass(frozen=True)
class Step:
    """A looser query, and why its predecessor's other constraints were dropped."""

    query: frozenset[str]
    reason: str


Relaxation = Callable[[frozenset[str]], Iterator[Step]]


def family(constraint: str) -> str:
    return constraint.partition("=")[0]


def correlations(states: Sequence[frozenset[str]]) -> Correlation:
    """Pearson's r between constraints. One that is never or always on has none, and counts as unrelated."""
    columns = {name: column for column, name in enumerate(sorted(frozenset().union(*states)))}
    on = np.zeros((len(states), len(columns)))
    for row, state in enumerate(states):
        on[row, [columns[name] for name in state]] = 1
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


def by_families(*steps: set[str]) -> Relaxation:
    def relax(query: frozenset[str]) -> Iterator[Step]:
        for number, families in enumerate(steps, start=1):
            kept = frozenset(one for one in query if family(one) in families)
            if kept != query:
                query = kept
                yield Step(kept, f"step R{number} of the heuristic")

    return relax


heuristic = by_families(_R1, _R2, _R3)
no_relaxation = by_families()
