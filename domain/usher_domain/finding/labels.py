"""Things by the words of their labels: rooms by name or type, people by role or department."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import Generic, TypeVar

from usher_domain.codes import NUMBERS
from usher_domain.finding.spellings import Spellings
from usher_domain.words import Words, words

T = TypeVar("T")

_LITTLE = {"the", "of", "and", "for", "'s", "number", "no"}
# Visitors add and drop these freely: "the finance office", "the finance team", "finance".
GENERIC = {"room", "office", "department", "dept", "team", "group", "area", "desk", "unit", "service", "section"}
_TYPO, _MISHEARD = 84, 70  # Likeness out of 100.


def label_key(said: Words) -> Words:
    """The words that count in a label, singular, and with numbers as digits."""
    return tuple(_stem(word) for word in said if word not in _LITTLE)


def distinctive(key: Words) -> Words:
    return tuple(word for word in key if word not in GENERIC)


@lru_cache(maxsize=20_000)
def _stem(word: str) -> str:
    if word in NUMBERS:
        return str(NUMBERS[word])
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return word[:-1] if len(word) > 3 and word.endswith("s") and not word.endswith("ss") else word


class LabelIndex(Generic[T]):
    def __init__(self, labelled: Iterable[tuple[str, T]]) -> None:
        by_label: dict[str, list[T]] = defaultdict(list)
        for label, thing in labelled:
            by_label[label].append(thing)
        self.phrases = {phrase for label in by_label if (phrase := words(label))}
        self._by_key: dict[Words, list[T]] = defaultdict(list)
        for label, things in by_label.items():
            if key := label_key(words(label)):
                self._by_key[key] += things
        self._keys_by_word: dict[str, list[Words]] = defaultdict(list)
        for key in self._by_key:
            for word in set(key):
                self._keys_by_word[word].append(key)
        self._by_letters = {"".join(form): key for key in self._by_key for form in (distinctive(key), key) if form}
        self._spellings = Spellings(self._by_letters.items())

    def has_word(self, word: str) -> bool:
        return word not in GENERIC and _stem(word) in self._keys_by_word

    def exact(self, said: Words) -> tuple[T, ...]:
        """Those with this label, give or take a word like "room"."""
        key = label_key(said)
        if key in self._by_key:
            return self._things([key])
        core = distinctive(key)
        if not core:
            return ()
        same = [other for other in self._holding(core) if distinctive(other) == core]
        return self._things(same or filter(None, [self._by_letters.get("".join(core))]))

    def containing(self, said: Words) -> tuple[T, ...]:
        """Those whose label has all of these words, and more."""
        return self._things(self._holding(distinctive(label_key(said))))

    def misspelt(self, said: Words, spoken: bool = False) -> tuple[T, ...]:
        """Those with the label nearest in spelling or sound. Another number or letter is another room, not a slip."""
        key = label_key(said)
        near = sorted(pair for form in {key, distinctive(key)} for pair in self._spellings.near("".join(form)))
        keys = [other for score, other in near if score >= (_MISHEARD if spoken else _TYPO)]
        return self._things([other for other in keys if _marks(other) == _marks(key) or not _marks(key)][-1:])

    def _holding(self, key: Words) -> list[Words]:
        rarest = min((self._keys_by_word.get(word, []) for word in key), key=len, default=[])
        return [other for other in rarest if set(key) <= set(other)]

    def _things(self, keys: Iterable[Words]) -> tuple[T, ...]:
        return tuple({id(thing): thing for key in keys for thing in self._by_key[key]}.values())


def _marks(key: Words) -> set[str]:
    return {word for word in key if len(word) == 1 or not word.isalpha()}
