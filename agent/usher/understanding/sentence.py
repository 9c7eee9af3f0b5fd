"""An utterance as the networks see it, and the spans of it that are names."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from usher.understanding.meaning_tables import read_tables
from usher_domain.finding.labels import GENERIC, label_key
from usher_domain.finding.scan import Unit
from usher_domain.words import Words

# The encoder reads English, so a sure name is shown to it as an ordinary one of its category.
_STAND_INS = {
    "person": "john",
    "place": "lobby",
    "department": "marketing",
    "role": "manager",
    "number": "214",
    "letters": "abc",
}
_LABELS = frozenset({"place", "department", "role", "place_word"})
# How likely a word must be to count as a name: any word, a label of the site, and such a label when no other is found.
_NAME = 0.45
_NAME_IN_SITE = 0.25
_ONLY_NAME_IN_SITE = 0.08
_PART_OF_NAME = 0.3  # Low, since cutting "Ann Green" down to "Ann" would answer with the wrong Ann.


@dataclass(frozen=True, slots=True)
class Sentence:
    """Holds no full name, so that the networks cannot learn one site's people."""

    units: tuple[Unit, ...]

    @classmethod
    def of(cls, units: Sequence[Unit]) -> Self:
        return cls(tuple(replace(u, words=(_STAND_INS[u.category],)) if u.category else _hinted(u) for u in units))

    @property
    def words(self) -> Words:
        return tuple(unit.words[0] for unit in self.units)


@dataclass(frozen=True, slots=True)
class Span:
    """The units from `start` up to `end`, which name something of one kind."""

    start: int
    end: int
    kind: str
    role: str = ""


def find_spans(sentence: Sentence, kinds: Sequence[Mapping[str, float]]) -> list[Span]:
    """Join the units into spans, given each unit's probability of being each kind of entity."""
    spans = _spans(sentence, kinds, _NAME_IN_SITE)
    if all(span.kind == "floor" for span in spans):  # A missed name would be answered with the last subject.
        return _spans(sentence, kinds, _ONLY_NAME_IN_SITE)
    return spans


def _spans(sentence: Sentence, kinds: Sequence[Mapping[str, float]], in_site: float) -> list[Span]:
    spans: list[Span] = []
    units, at = sentence.units, 0

    def joins(left: int, right: int) -> bool:
        return not units[right].after_comma and not units[left].category == units[right].category == "person"

    while at < len(units):
        kind = _kind(units[at], kinds[at], in_site)
        start, at = at, at + 1
        if not kind:
            continue
        free = spans[-1].end if spans else 0
        while start > free and joins(start - 1, start) and kinds[start - 1].get(kind, 0) >= _PART_OF_NAME:
            start -= 1
        while at < len(units) and joins(at - 1, at) and kinds[at].get(kind, 0) >= _PART_OF_NAME:
            at += 1
        if any(unit.words[0] not in GENERIC for unit in units[start:at]):  # "A room" names none.
            spans.append(Span(start, at, kind))
    return spans


def _kind(unit: Unit, chances: Mapping[str, float], in_site: float) -> str:
    if unit.category in ("person", "place", "department", "role"):
        return max(unit.hints, key=lambda kind: chances.get(kind, 0))
    enough = _NAME if _LABELS.isdisjoint(unit.hints) or unit.words == ("it",) else in_site
    if "place_part" in unit.hints and len(unit.words[0]) > 3:
        enough = min(enough, 2 * in_site)
    return max(chances, key=lambda kind: chances[kind]) if sum(chances.values()) >= enough else ""


def _hinted(unit: Unit) -> Unit:
    """Words for places, such as "loo", are marked whether or not this site uses them."""
    hint = read_tables().place_words.get(label_key(unit.words))
    return replace(unit, hints=(*unit.hints, hint)) if hint else unit
