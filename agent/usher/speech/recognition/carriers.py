"""The sentences that names and codes come in, taken from the training utterances."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import groupby, pairwise

from usher.understanding.corpus import Utterance
from usher_domain.codes import spoken_forms
from usher_domain.words import fold

EDGE = "<edge>"  # Before the first word and after the last.
PERSON, PLACE, CODE, LETTERS = "<person>", "<place>", "<code>", "<letters>"
_SLOTS = {"person": PERSON, "place": PLACE, "department": PLACE, "role": PLACE, "code": CODE}
_SAID_AS = {"dr": "doctor", "prof": "professor", "mr": "mister", "ok": "okay"}
_COMMON = 6  # Rarer words are left to the free decoder: in a grammar they are mostly heard in place of names.
_PLAIN_LENGTH, _PLAIN_WEIGHT = 8, 4  # Short questions about a person are the main job, and count for more.
_LOOKUPS = {"locate", "phone", "email", "directions"}


def said(text: str) -> list[str]:
    """`text` in words as Vosk writes them."""
    written = re.findall(r"[a-z]+(?:'[a-z]+)?|'s|[0-9]+(?:\.[0-9]+)?", re.sub(r"\be[- ]mail", "email", fold(text)))
    spoken = (next(iter(spoken_forms(word)), "") if word[0].isdigit() else _SAID_AS.get(word, word) for word in written)
    return " ".join(spoken).split()


def runs(words: Sequence[str], keep: Callable[[str], bool]) -> list[str]:
    """The unbroken stretches of words to keep."""
    return [" ".join(run) for kept, run in groupby(words, keep) if kept]


class Carriers:
    def __init__(self, utterances: Sequence[Utterance], knows: Callable[[str], bool]) -> None:
        sentences = [_words(utterance, {"person": PERSON}) for utterance in utterances]
        counts = Counter(word for words in sentences for word in words)
        vocabulary = {word for word, count in counts.items() if count >= _COMMON and knows(word)}
        self.phrases: list[str] = []  # The sentences, cut at people's names and at rare words.
        self.pairs: Counter[tuple[str, str]] = Counter()  # Neighbouring words and slots.
        self.whole: set[str] = set()  # The sentences that mean something to Usher.
        openings = set()
        for utterance, words in zip(utterances, sentences, strict=True):
            slotted = _words(utterance, _SLOTS)
            is_plain = PERSON in words and len(words) <= _PLAIN_LENGTH
            self.phrases += runs(words, vocabulary.__contains__) * (_PLAIN_WEIGHT if is_plain else 1)
            self.pairs.update({*pairwise([EDGE, *words, EDGE]), *pairwise([EDGE, *slotted, EDGE])})
            if "off_topic" not in utterance.labels:
                self.whole.add(" ".join(words))
            # A mended opening must never move the robot, so only lookups give them.
            if PERSON in slotted and _LOOKUPS.issuperset(utterance.labels[1:]):
                openings.add(tuple(slotted[: slotted.index(PERSON)]))
        self.openings = sorted(" ".join(words) for words in openings if words[1:] and vocabulary.issuperset(words))
        places = [part.text for utterance in utterances for part in utterance.parts if part.entity == "place"]
        in_places = Counter(said(" ".join(places)))
        self.place_words = {word for word, count in in_places.items() if count > counts[word] / 2} - {"room"}


def _words(utterance: Utterance, slots: dict[str, str]) -> list[str]:
    return [
        word for part in utterance.parts for word in ([slots[part.entity]] if part.entity in slots else said(part.text))
    ]
