"""Scores the choice of the next action under each relaxation, and under two baselines that the paper lacks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

from usher.policy.ebdm import Example, Policy, Relax
from usher.policy.relaxation import R1, R2, R3, Relaxation, by_families

Split = tuple[Sequence[Example], Sequence[Example]]  # Training and test.

_ACTION = {"previous_action"}
_RELAXATIONS: dict[str, Relax | Relaxation] = {
    "cbqr": "cbqr",
    "paper": "paper",
    "heuristic": "heuristic",
    "keep-action": by_families(R1 | _ACTION, R2 | _ACTION, R3 | _ACTION, R3),
    "none": "none",
}


@dataclass(frozen=True)
class Score:
    relax: str
    accuracy: float
    relaxed_accuracy: float | None  # On the turns that have no exact match, if there are any.
    queries: float
    turns: int
    relaxed_turns: int


def scores(splits: Sequence[Split]) -> Iterator[Score]:
    exact = [one for train, test in splits for one in _has_exact_match(Policy(train, "none"), test)]
    for name, relax in _RELAXATIONS.items():
        outcomes = [one for train, test in splits for one in _outcomes(Policy(train, relax), test)]
        yield _score(name, outcomes, exact)
    yield _score("rank-all", [one for train, test in splits for one in _unqueried(Policy(train, "none"), test)], exact)


def _has_exact_match(policy: Policy, test: Sequence[Example]) -> list[bool]:
    return [policy.decide(turn.state).example is not None for turn in test]


def _outcomes(policy: Policy, test: Sequence[Example]) -> Iterator[tuple[bool, int]]:
    for turn in test:
        decision = policy.decide(turn.state)
        yield decision.example is not None and decision.example.actions == turn.actions, decision.queries


def _unqueried(policy: Policy, test: Sequence[Example]) -> Iterator[tuple[bool, int]]:
    """Every example whose preconditions hold is a match."""
    for turn in test:
        best = policy.best(policy.admitted(turn.state), turn.state)
        yield best is not None and best.actions == turn.actions, 0


def _score(name: str, outcomes: Sequence[tuple[bool, int]], exact: Sequence[bool]) -> Score:
    right, queries = zip(*outcomes, strict=True)
    relaxed = [one for one, is_exact in zip(right, exact, strict=True) if not is_exact]
    return Score(name, fmean(right), fmean(relaxed) if relaxed else None, fmean(queries), len(right), len(relaxed))
