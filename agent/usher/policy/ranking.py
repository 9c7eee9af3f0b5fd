"""Chooses among the examples that a query returned, which the paper leaves open."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from usher.policy.relaxation import indicators

_SHARPNESS = 2  # How fast a vote fades with distance, where a constraint of average weight is a distance of 1.
_MOST_DISSENT = 0.1


class Ranking:
    """The matches propose their actions, and all examples vote on them, each by its closeness to the whole state.

    A few matches are too few to vote alone. A constraint weighs by how much it tells about the action.
    """

    def __init__(self, states: Sequence[frozenset[str]], actions: Sequence[tuple[str, ...]]) -> None:
        self._columns, self._on = indicators(states)
        numbers = {one: number for number, one in enumerate(dict.fromkeys(actions))}
        self._actions = np.array([numbers[one] for one in actions], np.intp)
        weights = _gain_ratios(self._on, np.eye(len(numbers))[self._actions]) + 1e-3
        self._weights = weights / weights.sum() * len(weights)
        self._sizes = self._on @ self._weights
        # Written examples agree, and each is a rule. Logs of real calls do not, and each is only an observation.
        agreeing = dict(zip(states, actions, strict=True))
        dissent = sum(agreeing[state] != one for state, one in zip(states, actions, strict=True))
        self.examples_disagree = dissent > _MOST_DISSENT * len(states)

    def best(self, matches: NDArray[np.intp], state: frozenset[str]) -> int:
        """The closest match with the winning actions. A rule for this very state is never outvoted."""
        columns = sorted(self._columns[one] for one in state if one in self._columns)
        weights = self._weights[columns]
        distances = self._sizes + weights.sum() - 2 * self._on[:, columns] @ weights
        same = matches[distances[matches] < 1e-9]
        matches = same if len(same) and not self.examples_disagree else matches
        votes = np.bincount(self._actions, np.exp(-_SHARPNESS * (distances - distances.min())))
        return int(matches[np.lexsort((distances[matches], -votes[self._actions[matches]]))[0]])


def _gain_ratios(on: NDArray[np.float64], actions: NDArray[np.float64]) -> NDArray[np.float64]:
    """For each constraint, its mutual information with the action as a share of its own entropy."""
    totals, when_on = actions.sum(axis=0), on.T @ actions
    own = _entropy(np.column_stack([on.sum(axis=0), len(on) - on.sum(axis=0)]))
    shared = own + _entropy(totals) - _entropy(np.hstack([when_on, totals - when_on]))
    return np.asarray(shared.clip(0) / own.clip(1e-6))


def _entropy(counts: NDArray[np.float64]) -> NDArray[np.float64]:
    shares = counts / counts.sum(axis=-1, keepdims=True).clip(1)
    return np.asarray(-(shares * np.log(shares.clip(1e-12))).sum(axis=-1))
