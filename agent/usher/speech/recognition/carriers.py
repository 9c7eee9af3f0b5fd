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
_COMMON = 3
_SAID_AS = {"dr": "doctor", "prof": "professor", "mr": "mister", "ok": "okay"}


def said(text: str) -> list[str]:
    """`text` in words as Vosk writes them."""
    written = re.findall(r"[a-z]+(?:'[a-z]+)?|'s|[0-9]+(?:\.[0-9]+)?", re.sub(r"\be[- ]mail", "email", fold(text)))
    spoken = (next(iter(spoken_forms(word)), "") if word[0].isdigit() else _SAID_AS.get(word, word) for word in written)
    return " ".join(spoken).split()


class Carriers:
    def __init__(self, utterances: Sequence[Utterance], knows: Callable[[str], bool]) -> None:
        sentences = [_words(utterance, {"person": PERSON}) for utterance in utterances]
        counts = Counter(word for words in sentences for word in words)
        # Rare words are left to the open decoder: in a grammar they are mostly heard in place of names.
        vocabulary = {word for word, count in counts.items() if count >= _COMMON and knows(word)}
        self.phrases: list[str] = []  # The sentences, cut at people's names and at rare words.
        self.pairs: Counter[tuple[str, str]] = Counter()  # Neighbouring words and slots.
        self.whole = {" ".join(said(each.text)) for each in utterances if "off_topic" not in each.labels}
        places = Counter(
            word for each in utterances for part in each.parts if part.entity == "place" for word in said(part.text)
        )
        self.place_words = {word for word, count in places.items() if count > counts[word] / 2} - {"room"}
        for utterance, words in zip(utterances, sentences, strict=True):
            self.phrases += runs(words, vocabulary.__contains__)
            self.pairs.update({*pairwise([EDGE, *words, EDGE]), *pairwise([EDGE, *_words(utterance, _SLOTS), EDGE])})


def runs(words: Sequence[str], keep: Callable[[str], bool]) -> list[str]:
    """The unbroken stretches of words to keep."""
    return [" ".join(run) for kept, run in groupby(words, keep) if kept]


def _words(utterance: Utterance, slots: dict[str, str]) -> list[str]:
    return [
        word for part in utterance.parts for word in ([slots[part.entity]] if part.entity in slots else said(part.text))
    ]
