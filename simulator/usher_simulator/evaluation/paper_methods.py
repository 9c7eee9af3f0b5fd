"""The four experiments of Castro et al. (2003), Table 1, with the paper's input, topologies and validation set."""

from collections import Counter
from collections.abc import Callable, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from simplemma import lemmatize
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics import f1_score
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import MultiLabelBinarizer

from usher_simulator.evaluation.utterances import Turn

Matrix = NDArray[Any]
Scorer = Callable[[Matrix], Matrix]  # From inputs to an output for each class.

_LEAST_SEEN = 5
_VALIDATION = 0.2
_MOST_EPOCHS, _PATIENCE = 300, 12


@dataclass(frozen=True)
class _Data:
    inputs: Matrix
    targets: Matrix

    def column(self, number: int) -> Self:
        return type(self)(self.inputs, self.targets[:, [number]])


def classify(method: str, train: Sequence[Turn], test: Sequence[Turn], seed: int) -> list[frozenset[str]]:
    seen = Counter(lemma for turn in train for lemma in _lemmas(turn))
    lexicon = sorted(lemma for lemma, count in seen.items() if count >= _LEAST_SEEN) or ["<none>"]
    bits = CountVectorizer(analyzer=_lemmas, vocabulary=lexicon, binary=True, dtype=np.float32)
    classes = MultiLabelBinarizer()
    inputs, targets = bits.transform(train).toarray(), classes.fit_transform([turn.frames for turn in train])
    held, kept = np.split(np.random.default_rng(seed).permutation(len(train)), [int(_VALIDATION * len(train)) or 1])
    validation = _Data(inputs[held], targets[held])
    scorer = _TRAINERS[method](_Data(inputs[kept], targets[kept]), validation, seed)
    outputs = scorer(bits.transform(test).toarray())
    if method == "uniclass":
        chosen = np.eye(len(classes.classes_))[outputs.argmax(axis=1)]  # Rule (3).
    else:
        chosen = outputs >= _threshold(scorer(validation.inputs), validation.targets)  # Rule (14).
    return [frozenset(frames) for frames in classes.inverse_transform(chosen)]


def _uniclass(train: _Data, validation: _Data, seed: int) -> Scorer:
    return _shared_out((64, 64), train, validation, seed)


def _per_class(train: _Data, validation: _Data, seed: int) -> Scorer:
    columns = range(train.targets.shape[1])
    scorers = [_binary((8,), train.column(one), validation.column(one), seed) for one in columns]
    return lambda inputs: np.hstack([scorer(inputs) for scorer in scorers])


def _one_mlp(train: _Data, validation: _Data, seed: int) -> Scorer:
    return _binary((32, 32), train, validation, seed)


def _accumulated(train: _Data, validation: _Data, seed: int) -> Scorer:
    return _shared_out((32, 16), train, validation, seed)


_TRAINERS = {"uniclass": _uniclass, "per-class": _per_class, "one-mlp": _one_mlp, "accumulated": _accumulated}


def _binary(hidden: tuple[int, ...], train: _Data, validation: _Data, seed: int) -> Scorer:
    """An output for each class, trained towards 1 or 0."""
    width = train.targets.shape[1]
    targets = train.targets if width > 1 else train.targets[:, 0]
    return _fit(hidden, _Data(train.inputs, targets), np.ones(len(targets)), validation, seed)


def _shared_out(hidden: tuple[int, ...], train: _Data, validation: _Data, seed: int) -> Scorer:
    """Trained towards 1/|C| for each of a turn's classes, by a row of that weight for each."""
    rows, labels = np.nonzero(train.targets)
    shares = validation.targets / validation.targets.sum(axis=1, keepdims=True).clip(1)
    weights = 1 / train.targets.sum(axis=1)[rows]
    return _fit(hidden, _Data(train.inputs[rows], labels), weights, _Data(validation.inputs, shares), seed)


def _fit(hidden: tuple[int, ...], train: _Data, weights: Matrix, validation: _Data, seed: int) -> Scorer:
    """Keeps the weights of the epoch with the least mean square error on the validation set."""
    width = validation.targets.shape[1]
    batch = min(max(len(weights) // 20, 32), len(weights))
    mlp = MLPClassifier(hidden, "tanh", batch_size=batch, learning_rate_init=0.01, random_state=seed)
    best, least, since = mlp, np.inf, 0
    for _ in range(_MOST_EPOCHS):
        mlp.partial_fit(train.inputs, train.targets, sample_weight=weights, classes=range(max(width, 2)))
        error = np.mean((mlp.predict_proba(validation.inputs)[:, -width:] - validation.targets) ** 2)
        best, least, since = (deepcopy(mlp), error, 0) if error < 0.995 * least else (best, least, since + 1)
        if since == _PATIENCE:
            break
    return lambda inputs: best.predict_proba(inputs)[:, -width:]


def _threshold(outputs: Matrix, targets: Matrix) -> float:
    def f1(threshold: float) -> float:
        return float(f1_score(targets, outputs >= threshold, average="micro", zero_division=0))

    return max((step / 20 for step in range(1, 20)), key=f1)


def _lemmas(turn: Turn) -> list[str]:
    return [_lemma(token) for token in turn.tokens]


@lru_cache(maxsize=50_000)
def _lemma(token: str) -> str:
    return str(lemmatize(token, lang="en")).lower()
