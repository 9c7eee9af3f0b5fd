"""Finds the entries that sound like some stretch of a reading."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from usher.speech.recognition.decoder import Reading
from usher.speech.recognition.evidence import Stretch
from usher.speech.recognition.phrasebook import Entry
from usher.speech.recognition.pronouncing import sound_of, sound_of_all
from usher.speech.recognition.sounds import MARKS, spread

CHANCE = 0.55  # The unlikeness at which a match is worth nothing.
_MOST_WORDS = 8
_SHORTLIST = 60
_CANDIDATES = 8

Stretches = dict[str, tuple[float, float]]  # When each run of words was said, by its sound.


@dataclass(frozen=True, slots=True)
class Candidate(Stretch):
    entry: Entry


def stretches(readings: Iterable[Reading]) -> Stretches:
    found: Stretches = {}
    for reading in readings:
        for index, first in enumerate(reading.words):
            sound = ""
            for last in reading.words[index : index + _MOST_WORDS]:
                sound += sound_of(last.text)
                found.setdefault(sound, (first.start, last.end))
    return found


class SoundIndex:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = [entry for entry in entries for _ in entry.spellings]
        self._sounds = [sound_of_all(spelling) for entry in entries for spelling in entry.spellings]
        self._lengths = np.array([len(sound) for sound in self._sounds])

    def candidates(self, heard: Stretches) -> list[Candidate]:
        """The likeliest entries. A quick comparison of whole sounds picks those worth comparing trait by trait."""
        sounds = [sound for sound in heard if 1 < len(sound) <= self._lengths.max(initial=0) + 2]
        if not sounds or not self._sounds:
            return []
        rough = process.cdist(self._sounds, sounds, scorer=Levenshtein.distance, dtype=np.uint8).min(axis=1)
        rows = np.argsort(rough - 0.7 * self._lengths)[:_SHORTLIST]
        shortlist = [spread(self._sounds[row]) for row in rows]
        fine = process.cdist(shortlist, [spread(sound) for sound in sounds], scorer=Levenshtein.distance) / MARKS
        found: dict[Entry, Candidate] = {}
        for index in np.argsort(fine.min(axis=1) - CHANCE * self._lengths[rows], kind="stable"):
            entry = self._entries[rows[index]]
            found.setdefault(entry, Candidate(*heard[sounds[fine[index].argmin()]], entry))
        return list(found.values())[:_CANDIDATES]
