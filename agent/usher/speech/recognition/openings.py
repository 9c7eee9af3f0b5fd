"""Mends the words before a person's name when noise has garbled them: "how do I close" for "how do I call"."""

from collections.abc import Sequence

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from usher.speech.recognition.evidence import Evidence
from usher.speech.recognition.pronouncing import sound_of_all
from usher.speech.recognition.sounds import spread, worse_half

_MENDABLE = 0.42  # Unlikeness.
_STRAY_WORDS = 2  # Bystanders' words that may come first, each at this cost:
_STRAY_COST = 0.06


class Openings:
    def __init__(self, openings: Sequence[str]) -> None:
        self._openings = openings
        self._sounds = [spread(sound_of_all(opening)) for opening in openings]

    def nearest(self, evidence: Evidence, end: float) -> str:
        """The opening of a training utterance that sounds like all that was said up to `end`, if any does."""
        heard = {
            reading.sound_between(first.start, end): _STRAY_COST * strays
            for reading in (*evidence.guided, *evidence.free)
            for strays, first in reversed(list(enumerate(reading.words[: _STRAY_WORDS + 1])))
        }
        if not heard or not self._openings:
            return ""
        gaps = process.cdist(self._sounds, list(map(spread, heard)), scorer=Levenshtein.normalized_distance)
        row, column = np.unravel_index((gaps + list(heard.values())).argmin(), gaps.shape)
        # By halves, or a well-heard "how do I" would carry any verb with it.
        return (
            self._openings[row]
            if worse_half(sound_of_all(self._openings[row]), list(heard)[column]) <= _MENDABLE
            else ""
        )
