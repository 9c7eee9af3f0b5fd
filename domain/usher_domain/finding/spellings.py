"""Finds the entries that look or sound most like a misspelt or misheard name."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

import numpy as np
from jellyfish import metaphone
from rapidfuzz import fuzz, process

T = TypeVar("T")

_BINS = 32  # One for each letter. Other characters share them, which only lets a few more texts through.


class Spellings(Generic[T]):
    def __init__(self, entries: Iterable[tuple[str, T]]) -> None:
        """Each entry's words are run together, since a recogniser parts them where it likes."""
        pairs = list(entries)
        self._things = [thing for _, thing in pairs]
        self._letters = Texts([letters for letters, _ in pairs])
        self._sounds = Texts([metaphone(letters) for letters, _ in pairs])

    def near(self, letters: str) -> Iterator[tuple[float, T]]:
        """With their likeness out of 100."""
        sound = metaphone(letters)
        for row in sorted({*self._letters.closest(letters, 60), *self._sounds.closest(sound, 75)}):
            looks, sounds = fuzz.ratio(letters, self._letters.rows[row]), fuzz.ratio(sound, self._sounds.rows[row])
            yield max(looks, (looks + sounds) / 2), self._things[row]


class Texts:
    """Counts each text's letters, so that those with too few in common need not be compared one by one."""

    def __init__(self, texts: list[str]) -> None:
        self.rows = np.array(texts, object)
        self._lengths = np.fromiter(map(len, texts), np.int32, len(texts))
        self._counts = np.zeros((_BINS, len(texts)), np.uint16)
        bins = np.frombuffer("".join(texts).encode("utf-32-le"), "<u4") % _BINS
        np.add.at(self._counts, (bins, np.arange(len(texts)).repeat(self._lengths)), np.uint16(1))

    def closest(self, text: str, least: int) -> list[int]:
        """The rows of the few texts most like `text`, with a likeness of at least `least` out of 100."""
        shared = np.zeros(len(self.rows), np.int32)
        for letter, count in Counter(ord(char) % _BINS for char in text).items():
            shared += np.minimum(self._counts[letter], count)
        possible = np.flatnonzero(200 * shared >= least * (self._lengths + len(text)))
        found = process.extract(text, self.rows[possible].tolist(), scorer=fuzz.ratio, score_cutoff=least)
        return [int(possible[at]) for _, _, at in found]
