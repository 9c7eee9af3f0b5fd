"""Finds the group of phrases that a sentence is nearest to in meaning."""

from collections.abc import Sequence

import numpy as np

from usher.understanding.encoder import Vector

# The nearest phrase alone often shares only an incidental word. Its group's centre is a steadier guide.
_CENTRE_WEIGHT = 0.6
_AS_NEAR = 0.03


class PhraseGroups:
    def __init__(self, vectors: Vector, owners: Sequence[str]) -> None:
        self._groups = list(dict.fromkeys(owners))
        number = {group: at for at, group in enumerate(self._groups)}
        order = np.argsort([number[owner] for owner in owners], kind="stable")
        self._vectors = vectors[order]
        self._starts = np.searchsorted([number[owners[row]] for row in order], range(len(self._groups)))
        centres = np.add.reduceat(self._vectors, self._starts)
        self._centres = centres / np.linalg.norm(centres, axis=1, keepdims=True)

    def nearest(self, meaning: Vector) -> list[tuple[str, float]]:
        """The best group and any about as good, each with the cosine to its nearest phrase."""
        closest = np.maximum.reduceat(self._vectors @ meaning, self._starts)
        scores = (1 - _CENTRE_WEIGHT) * closest + _CENTRE_WEIGHT * (self._centres @ meaning)
        best = np.argsort(-scores)[:3]
        return [(self._groups[at], float(closest[at])) for at in best if scores[at] >= scores[best[0]] - _AS_NEAR]
