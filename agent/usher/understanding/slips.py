"""What keyboards and recognisers do to words, for training."""

import random
from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from usher.understanding.corpus import Part, Utterance
from usher_domain.finding.spellings import Spellings
from usher_domain.words import NEGATIONS, words

_MISHEARD, _LOST, _STRAY = 0.14, 0.04, 0.04  # Shares of the words in a noisy utterance.
_HESITANT, _TYPED_BADLY = 0.05, 0.07


class Slips:
    def __init__(self, vocabulary: Iterable[str], fillers: dict[str, list[str]], chance: random.Random) -> None:
        known = Spellings((word, word) for word in sorted(set(vocabulary) - NEGATIONS) if word.isalpha())
        self._sound_alikes = cache(lambda word: [other for _, other in known.near(word) if other != word])
        self._fillers, self._chance = fillers, chance

    def typed(self, utterance: Utterance) -> Utterance:
        """With hesitations, little words left out, and letters swapped."""

        def slip(word: str) -> str:
            chance = self._chance.random()
            if not word.isalpha() or chance > _HESITANT + _TYPED_BADLY:
                return word
            if chance < _HESITANT:
                return f"{self._chance.choice(self._fillers['hesitation'])} {word}"
            return "" if word in self._fillers["droppable"] else self.typo(word)

        parts = [p if p.entity or p.role else Part(" ".join(map(slip, p.text.split(" ")))) for p in utterance.parts]
        return replace(utterance, parts=tuple(parts))

    def heard(self, text: str) -> str:
        """With words changed for others that sound like them, lost or added."""

        def slip(word: str) -> str:
            chance = self._chance.random()
            if chance < _MISHEARD:
                return self._chance.choice(self._sound_alikes(word) or self._fillers["misheard"])
            if chance < _MISHEARD + _LOST:
                return "" if word in self._fillers["droppable"] else word
            stray = self._chance.choice(self._fillers["droppable"] + self._fillers["hesitation"])
            return f"{word} {stray}" if chance < _MISHEARD + _LOST + _STRAY else word

        return f" {' '.join(word if word in NEGATIONS else slip(word) for word in words(text))} "

    def typo(self, word: str) -> str:
        if len(word) < 5:
            return word
        at = self._chance.randrange(1, len(word) - 1)
        slip = self._chance.choice([word[at + 1] + word[at], word[at + 1], word[at] * 2 + word[at + 1]])
        return word[:at] + slip + word[at + 2 :]
