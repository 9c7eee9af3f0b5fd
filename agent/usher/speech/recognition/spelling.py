"""Names spelled out letter by letter."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from usher.speech.recognition.carriers import LETTERS
from usher.speech.recognition.decoder import text_of
from usher.speech.recognition.evidence import Evidence, Find
from usher.speech.recognition.pronouncing import sound_of_all
from usher.speech.recognition.sounds import spread

_MENDABLE = 0.24  # Unlikeness. B, D, E, P, T and V rhyme, so the letters are seldom all right.
_UNASKED = 4  # Fewer letters in a row are a code, an initial or "I" and "a".


class LetterSpotter:
    def __init__(self, spelled_names: Sequence[str]) -> None:
        self._names = spelled_names
        self._sounds = [spread(sound_of_all(letters)) for letters in spelled_names]

    def finds(self, evidence: Evidence, expected: bool) -> Iterator[Find]:
        """`expected` means that the visitor has just been asked to spell."""
        for are_letters, run in groupby(evidence.guided[0].words, lambda word: len(word.text) == 1):
            letters = list(run)
            if are_letters and len(letters) >= (2 if expected else _UNASKED):
                start, end = letters[0].start, letters[-1].end
                guided, free = evidence.sounds_between(start, end)
                yield Find(start, end, self._name_like([*guided, *free]) or text_of(letters), LETTERS, sure=False)

    def _name_like(self, sounds: list[str]) -> str:
        heard = [spread(sound) for sound in sounds]
        gaps = process.cdist(self._sounds, heard, scorer=Levenshtein.normalized_distance).min(axis=1)
        return self._names[gaps.argmin()] if gaps.min(initial=1) <= _MENDABLE else ""
