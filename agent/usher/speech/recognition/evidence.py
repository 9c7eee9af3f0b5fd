"""What the two decoders heard in one utterance, and what that says about any stretch of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from usher.speech.recognition.carriers import EDGE, PERSON, Carriers
from usher.speech.recognition.decoder import Reading, Word


@dataclass(frozen=True, slots=True)
class Stretch:
    """A part of the utterance, in seconds."""

    start: float
    end: float

    def overlaps(self, start: float, end: float) -> bool:
        return min(end, self.end) - max(start, self.start) > 0.1


@dataclass(frozen=True, slots=True)
class Find(Stretch):
    """A name or code, and when it was said."""

    text: str
    slot: str
    sure: bool


@dataclass(frozen=True)
class Evidence:
    guided: Sequence[Reading]  # By the site's grammar: good at names, but forces everything into its words.
    free: Sequence[Reading]  # By the model's own English: bad at names, but unprejudiced.
    carriers: Carriers
    is_answer: bool = False  # The grammar was that of plain answers to the open question, and it fitted.

    @property
    def advantage(self) -> float:
        """How much better the site's grammar explains the utterance than English at large, as a log-likelihood."""
        return self.guided[0].score - self.free[0].score

    @property
    def is_unguided(self) -> bool:
        """Whether the model ignores grammars, so that the free readings stand for both."""
        return self.guided is self.free

    def sounds_between(self, start: float, end: float) -> tuple[list[str], list[str]]:
        """What the guided and the free decoder heard in a stretch, best first."""
        guided, free = (
            list(dict.fromkeys(reading.sound_between(start, end) for reading in readings))
            for readings in (self.guided, self.free)
        )
        return guided, free

    def ordinariness(self, start: float, end: float) -> float:
        """The share of a stretch that the decoders filled with everyday talk."""
        filled = sum(max(0.0, min(end, word.end) - max(start, word.start)) for word in self._everyday)
        return filled / 2 / (end - start)

    def stands_alone(self, start: float, end: float) -> bool:
        """Whether a name here would lie between words that come before and after names."""
        before, _ = self.neighbours(start, end)
        following = [PERSON, *(w.text for w in self.guided[0].words if not w.is_within(0, end)), EDGE]
        return all(pair in self.carriers.pairs for pair in ((before, PERSON), *pairwise(following[:3])))

    def neighbours(self, start: float, end: float) -> tuple[str, str]:
        words = self.guided[0].words
        before = [word.text for word in words if word.is_within(0, start)]
        after = [word.text for word in words if not word.is_within(0, end)]
        return (before or [EDGE])[-1], (after or [EDGE])[0]

    def familiar(self, words: Sequence[Word], before: str = EDGE, after: str = EDGE) -> list[Word]:
        """Those of `words` that the training utterances have beside one of their neighbours."""
        texts, pairs = [before, *(word.text for word in words), after], self.carriers.pairs
        return [
            word
            for left, word, right in zip(texts, words, texts[2:], strict=False)
            if (left, word.text) in pairs or (word.text, right) in pairs
        ]

    @cached_property
    def _everyday(self) -> list[Word]:
        return self.familiar(self.guided[0].words) + self.familiar(self.free[0].words)
