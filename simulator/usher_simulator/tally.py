"""Running sums, so that any number of dialogs takes the same memory."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Self


@dataclass(frozen=True)
class Sample:
    """Whole numbers, which add up to the same in any order."""

    count: int = 0
    total: int = 0
    squares: int = 0

    @classmethod
    def of(cls, values: Sequence[int]) -> Self:
        return cls(len(values), sum(values), sum(value * value for value in values))

    def __add__(self, other: Self) -> Self:
        return type(self)(self.count + other.count, self.total + other.total, self.squares + other.squares)

    @property
    def mean(self) -> float:
        return self.total / max(self.count, 1)

    @property
    def deviation(self) -> float:
        return math.sqrt(max(self.squares - self.total * self.mean, 0) / max(self.count - 1, 1))


@dataclass(frozen=True)
class Tally:
    completion: Sample = Sample()  # By dialog, as are the next two.
    wrong: Sample = Sample()
    turns: Sample = Sample()
    queries: Sample = Sample()  # By turn.
    words: int = 0
    word_errors: int = 0

    def __add__(self, other: Self) -> Self:
        return type(self)(*(getattr(self, field.name) + getattr(other, field.name) for field in fields(self)))

    @property
    def measured_wer(self) -> float:
        return 100 * self.word_errors / max(self.words, 1)
