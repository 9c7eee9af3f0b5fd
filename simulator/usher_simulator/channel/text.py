"""A recogniser without the audio: it mishears, drops and adds words at a given rate."""

import json
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from random import Random

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from usher.downloads import encoder_folder
from usher.turn import Expectation, Hypotheses

_KINDS = {"substitute": 65, "delete": 20, "insert": 15}
_STRAY = ("the", "a", "and", "to", "i", "it", "uh", "in", "is", "that", "of", "oh", "you", "but", "so", "huh")
_COMMON_WORDS = 12_000
_RIVALS = 6
_HORIZON = 150  # Words over which a surplus or lack of errors is made up.


class SoundAlikes:
    """The words that one may be misheard as: common English, and the site's own names."""

    def __init__(self, site_words: Iterable[str]) -> None:
        from usher.speech.recognition.pronouncing import dictionary, sound_of
        from usher.speech.recognition.sounds import spread

        # The encoder's vocabulary is in order of frequency.
        pieces = json.loads((encoder_folder() / "tokenizer.json").read_bytes())["model"]["vocab"]
        common = [piece for piece in pieces if piece in dictionary() and piece.isalpha()][:_COMMON_WORDS]
        self._words = list(dict.fromkeys([*common, *filter(str.isalpha, site_words)]))
        self._sound = lambda word: spread(sound_of(word))
        self._sounds = [self._sound(word) for word in self._words]
        self.of = lru_cache(maxsize=20_000)(self._closest)

    def _closest(self, word: str) -> list[str]:
        found = process.extract(self._sound(word), self._sounds, scorer=Levenshtein.distance, limit=_RIVALS + 1)
        return [self._words[at] for _, _, at in found if self._words[at] != word][:_RIVALS]


class TextChannel:
    """Any word is as likely to suffer as any other, and the agent is not told which did."""

    def __init__(self, wer: float, sound_alikes: Callable[[str], Sequence[str]]) -> None:
        self._rate, self._sound_alikes = wer / 100, sound_alikes
        self._owed = 0.0  # Errors. Neighbouring ones can cancel, and chance alone would let a short run miss the rate.

    def carry(self, text: str, expectation: Expectation, chance: Random) -> Hypotheses:
        said, rate = text.split(), self._rate + self._owed / _HORIZON
        heard = [one for word in said for one in (self._garbled(word, chance) if chance.random() < rate else [word])]
        self._owed += self._rate * len(said) - Levenshtein.distance(said, heard)
        return Hypotheses(" ".join(heard), spoken=True)

    def _garbled(self, word: str, chance: Random) -> list[str]:
        [kind] = chance.choices(list(_KINDS), list(_KINDS.values()))
        if kind == "substitute":
            return [chance.choice(self._sound_alikes(word))]
        return [] if kind == "delete" else chance.sample([word, chance.choice(_STRAY)], 2)
