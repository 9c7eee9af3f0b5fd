"""Splits for cross-validation."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


def folds(items: Sequence[Item], count: int) -> list[tuple[list[Item], list[Item]]]:
    """Pairs of training and test items. Each item is tested once, and the split is always the same."""
    shuffled = Random(0).sample(items, len(items))
    return [
        ([item for at, item in enumerate(shuffled) if at % count != fold], shuffled[fold::count])
        for fold in range(count)
    ]
