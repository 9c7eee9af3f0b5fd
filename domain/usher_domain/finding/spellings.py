"""Finds the entries that look or sound most like a misspelt or misheard name."""

from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

from jellyfish import metaphone
from rapidfuzz import fuzz, process

T = TypeVar("T")


class Spellings(Generic[T]):
    def __init__(self, entries: Iterable[tuple[str, T]]) -> None:
        """Each entry's words are run together, since a recogniser parts them where it likes."""
        pairs = list(entries)
        self._letters = [letters for letters, _ in pairs]
        self._things = [thing for _, thing in pairs]
        self._sounds = [metaphone(letters) for letters in self._letters]

    def near(self, letters: str) -> Iterator[tuple[float, T]]:
        """With their likeness out of 100."""
        sound = metaphone(letters)
        rows = {row for _, _, row in process.extract(letters, self._letters, scorer=fuzz.ratio, score_cutoff=60)}
        rows |= {row for _, _, row in process.extract(sound, self._sounds, scorer=fuzz.ratio, score_cutoff=75)}
        for row in sorted(rows):
            looks, sounds = fuzz.ratio(letters, self._letters[row]), fuzz.ratio(sound, self._sounds[row])
            yield max(looks, (looks + sounds) / 2), self._things[row]
