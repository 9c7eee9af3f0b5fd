"""Example-based dialog management: do what was done in the most similar example."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce
from operator import and_
from typing import Literal

import numpy as np

from usher.policy.ranking import Ranking
from usher.policy.relaxation import (
    Finds,
    Relaxation,
    Step,
    cbqr,
    correlations,
    family,
    heuristic,
    learnt_threshold,
    no_relaxation,
)
from usher_domain.spec import Condition

Relax = Literal["cbqr", "paper", "heuristic", "none"]  # The paper's CBQR has a fixed threshold; ours learns it.

_ENOUGH_OBSERVATIONS = 3  # Where examples disagree, a query that returns fewer is relaxed as if it had failed.
_MOST_HELD_OUT = 120  # Examples to learn the threshold from. Every start pays for them.


@dataclass(frozen=True)
class Example:
    state: frozenset[str]
    actions: tuple[str, ...]
    source: str = ""
    conditions: tuple[Condition, ...] = ()  # All must hold of a state for this example to be used in it.


@dataclass(frozen=True)
class Decision:
    state: frozenset[str]
    relaxed: tuple[Step, ...]  # The queries after the exact one.
    example: Example | None

    @property
    def queries(self) -> int:
        return 1 + len(self.relaxed)


class Policy:
    def __init__(self, examples: Sequence[Example], relax: Relax | Relaxation = "cbqr") -> None:
        self.examples = examples
        # Sets of examples are the bits of an integer.
        self._having: dict[str, int] = defaultdict(int)
        self._needing: dict[Condition, int] = defaultdict(int)
        for row, example in enumerate(examples):
            for constraint in example.state:
                self._having[constraint] |= 1 << row
            for condition in example.conditions:
                self._needing[condition] |= 1 << row
        # Many states differ only in what no precondition reads.
        terms = (names for condition in self._needing for row in condition.alternatives for _, names in row)
        self._in_conditions, self._admitted = frozenset().union(*terms), lru_cache(maxsize=2048)(self._admit)
        self._all = (1 << len(examples)) - 1
        self._relax = relax if callable(relax) else self._named(relax)
        self._ranking = Ranking([example.state for example in examples], [example.actions for example in examples])
        self._enough = _ENOUGH_OBSERVATIONS if self._ranking.examples_disagree and relax != "paper" else 1
        self.decide = lru_cache(maxsize=2048)(self._decide)

    def matching(self, query: frozenset[str]) -> int:
        return reduce(and_, (self._having.get(constraint, 0) for constraint in query), self._all)

    def _decide(self, state: frozenset[str]) -> Decision:
        admitted = self.admitted(state)
        found = self.matching(state) & admitted
        steps = []
        for step in self._relax(state) if found.bit_count() < self._enough else ():
            steps.append(step)
            found = self.matching(step.query) & admitted
            if found.bit_count() >= self._enough:
                break
        return Decision(state, tuple(steps), self.best(found, state))

    def admitted(self, state: frozenset[str]) -> int:
        return self._admitted(with_families(state) & self._in_conditions)

    def _admit(self, facts: frozenset[str]) -> int:
        barred = (examples for condition, examples in self._needing.items() if not condition.holds(facts))
        return reduce(lambda admitted, examples: admitted & ~examples, barred, self._all)

    def best(self, found: int, state: frozenset[str]) -> Example | None:
        if not found:
            return None
        bits = np.frombuffer(found.to_bytes(len(self.examples) // 8 + 1, "little"), np.uint8)
        return self.examples[self._ranking.best(np.flatnonzero(np.unpackbits(bits, bitorder="little")), state)]

    def _named(self, relax: Relax) -> Relaxation:
        if relax in ("heuristic", "none"):
            return heuristic if relax == "heuristic" else no_relaxation
        correlation = correlations([example.state for example in self.examples])
        if relax == "paper":
            return cbqr(correlation)
        return cbqr(correlation, learnt_threshold(self._failed_queries(), correlation))

    def _failed_queries(self) -> list[tuple[frozenset[str], Finds]]:
        """The states of examples that no other example matches, each with a search among the others."""
        rows = [row for row, example in enumerate(self.examples) if self.matching(example.state) == 1 << row]

        def search(row: int) -> Finds:
            others = self.admitted(self.examples[row].state) & ~(1 << row)
            return lambda query: bool(self.matching(query) & others)

        return [(self.examples[row].state, search(row)) for row in rows[:: len(rows) // _MOST_HELD_OUT + 1]]


def with_families(state: frozenset[str]) -> frozenset[str]:
    """A precondition's `wanted` holds when any `wanted=...` does."""
    return state | {family(constraint) for constraint in state}
