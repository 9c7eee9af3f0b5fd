"""Example-based dialog management: do what was done in the most similar example."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce
from operator import and_
from typing import Literal

import numpy as np

from usher.policy.relaxation import Relaxation, Step, cbqr, correlations, family, heuristic, no_relaxation
from usher_domain.spec import Condition

Relax = Literal["cbqr", "heuristic", "none"]

_SHARPNESS = 12  # How much more a closer example's vote weighs.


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
        if relax == "cbqr":
            relax = cbqr(correlations([example.state for example in examples]))
        self._relax = relax if callable(relax) else {"heuristic": heuristic, "none": no_relaxation}[relax]
        # Sets of examples are the bits of an integer.
        self._having: dict[str, int] = defaultdict(int)
        self._needing: dict[Condition, int] = defaultdict(int)
        for row, example in enumerate(examples):
            for constraint in example.state:
                self._having[constraint] |= 1 << row
            for condition in example.conditions:
                self._needing[condition] |= 1 << row
        self._all = (1 << len(examples)) - 1
        self.decide = lru_cache(maxsize=2048)(self._decide)

    def matching(self, query: frozenset[str]) -> int:
        return reduce(and_, (self._having.get(constraint, 0) for constraint in query), self._all)

    def _decide(self, state: frozenset[str]) -> Decision:
        admitted = self._admitted(state)
        found = self.matching(state) & admitted
        steps = []
        for step in () if found else self._relax(state):
            steps.append(step)
            if found := self.matching(step.query) & admitted:
                break
        return Decision(state, tuple(steps), self._best(found, state) if found else None)

    def _admitted(self, state: frozenset[str]) -> int:
        facts = with_families(state)
        barred = (examples for condition, examples in self._needing.items() if not condition.holds(facts))
        return reduce(lambda admitted, examples: admitted & ~examples, barred, self._all)

    def _best(self, found: int, state: frozenset[str]) -> Example:
        """Each match votes for its actions by its likeness to the whole state; the closest of the winners is it."""
        bits = np.frombuffer(found.to_bytes(len(self.examples) // 8 + 1, "little"), np.uint8)
        matches = [self.examples[row] for row in np.flatnonzero(np.unpackbits(bits, bitorder="little"))]
        likeness = [len(state & one.state) / max(len(state | one.state), 1) for one in matches]
        votes: dict[tuple[str, ...], float] = defaultdict(float)
        for example, like in zip(matches, likeness, strict=True):
            votes[example.actions] += like**_SHARPNESS
        return matches[max(range(len(matches)), key=lambda row: (votes[matches[row].actions], likeness[row]))]


def with_families(state: frozenset[str]) -> frozenset[str]:
    """A precondition's `wanted` holds when any `wanted=...` does."""
    return state | {family(constraint) for constraint in state}
