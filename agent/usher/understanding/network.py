"""A trained multi-label MLP as plain arrays, which answers without importing scikit-learn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from usher.understanding.encoder import Vector


@dataclass(frozen=True, slots=True)
class Input:
    """What a network sees: features that are simply present, and a dense vector."""

    features: Sequence[str]
    vector: Vector


@dataclass(frozen=True, eq=False)
class Network:
    labels: tuple[str, ...]
    vocabulary: tuple[str, ...]
    threshold: float
    hidden_weights: Vector  # A row for each feature of the vocabulary, then for each place in the vector.
    hidden_bias: Vector
    output_weights: Vector
    output_bias: Vector

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {feature: row for row, feature in enumerate(self.vocabulary)}

    def probabilities(self, inputs: Sequence[Input]) -> Vector:
        """A row for each input and a sigmoid output for each label."""
        hidden = np.stack([one.vector for one in inputs]) @ self.hidden_weights[len(self.vocabulary) :]
        for sums, one in zip(hidden, inputs, strict=True):
            sums += self.hidden_weights[feature_rows(one.features, self._rows)].sum(axis=0)
        scores = np.maximum(hidden + self.hidden_bias, 0) @ self.output_weights + self.output_bias
        return np.asarray(1 / (1 + np.exp(-scores.clip(-30, 30))), np.float32)

    def predict(self, inputs: Sequence[Input]) -> list[dict[str, float]]:
        rows = self.probabilities(inputs).tolist() if inputs else []
        return [dict(zip(self.labels, row, strict=True)) for row in rows]

    def arrays(self, prefix: str) -> dict[str, NDArray[Any]]:
        return {f"{prefix}.{field.name}": np.asarray(getattr(self, field.name)) for field in fields(self)}

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, NDArray[Any]], prefix: str) -> Self:
        labels, vocabulary, threshold, *weights = (arrays[f"{prefix}.{field.name}"] for field in fields(cls))
        return cls(tuple(labels.tolist()), tuple(vocabulary.tolist()), float(threshold), *weights)


def feature_rows(features: Sequence[str], rows: Mapping[str, int]) -> list[int]:
    return sorted({rows[feature] for feature in features if feature in rows})
