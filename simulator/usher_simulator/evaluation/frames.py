"""Scores frame classifiers, with errors split as in the MLP paper's Table 1."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from statistics import fmean

from usher.understanding.corpus import Utterance
from usher_domain.errors import UsherError
from usher_simulator.evaluation import default_method, paper_methods
from usher_simulator.evaluation.utterances import Turn, turn_of

Outcome = tuple[frozenset[str], frozenset[str]]  # The frames that a turn has, and those found.

_FEWEST = 5  # Turns to train on, so that one is left to validate on.


@dataclass(frozen=True)
class Score:
    method: str
    f1: float  # Micro-averaged.
    exact: float
    single_error: float | None  # The share of turns with one frame that were not exactly right.
    multi_error: float | None
    turns: int


def on_corpus(train: Sequence[Turn], test: Sequence[Turn], method: str, seed: int) -> list[Outcome]:
    if method == "uniclass":
        train, test = ([turn for turn in turns if len(turn.frames) == 1] for turns in (train, test))
    if len(train) < _FEWEST or len({frame for turn in train for frame in turn.frames}) < 2 or not test:
        turns = "turns with a single frame" if method == "uniclass" else "turns"
        raise UsherError(
            f"Too few {turns}: {method} needs {_FEWEST} to train on, of two frames or more, and one to test."
        )
    classify = default_method.classify if method == "default" else partial(paper_methods.classify, method)
    found = classify(train, test, seed)
    return list(zip((turn.frames for turn in test), found, strict=True))


def on_own_utterances(train: Sequence[Utterance], test: Sequence[Utterance], method: str, seed: int) -> list[Outcome]:
    """Their first label is the dialog act, which is no frame."""
    learnt, tested = ([turn_of(replace(one, labels=one.labels[1:])) for one in part] for part in (train, test))
    if method != "default":
        return on_corpus(learnt, tested, method, seed)
    return list(zip((turn.frames for turn in tested), default_method.understand(train, test, seed), strict=True))


def score(method: str, runs: Sequence[Sequence[Outcome]]) -> Score:
    """The mean over runs, which differ in their seed."""

    def error(sizes: range) -> float | None:
        wrong = [wanted != found for run in runs for wanted, found in run if len(wanted) in sizes]
        return fmean(wrong) if wrong else None

    exact = fmean(wanted == found for run in runs for wanted, found in run)
    return Score(method, fmean(map(_f1, runs)), exact, error(range(1, 2)), error(range(2, 1000)), len(runs[0]))


def _f1(outcomes: Sequence[Outcome]) -> float:
    hits = sum(len(wanted & found) for wanted, found in outcomes)
    return 2 * hits / max(sum(len(wanted) + len(found) for wanted, found in outcomes), 1)
