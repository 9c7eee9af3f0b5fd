"""Rooms by code, with the scheme learnt from the site's own list."""

from collections import defaultdict
from collections.abc import Iterable

from usher_domain.building import Room
from usher_domain.codes import code_key, segments
from usher_domain.finding.match import Match
from usher_domain.words import Words, words


class CodeIndex:
    def __init__(self, rooms: Iterable[Room]) -> None:
        self.letter_groups: set[str] = set()  # Such as the MW of MW1801.
        self._typed: dict[Words, list[Room]] = defaultdict(list)
        self._whole: dict[str, list[Room]] = defaultdict(list)
        self._shortened: dict[str, list[Room]] = defaultdict(list)
        for room in rooms:
            parts = segments(room.code)
            self._typed[words(room.code)].append(room)
            self._whole["".join(parts)].append(room)
            if any(part.isdecimal() for part in parts):
                self.letter_groups.update(part for part in parts if part.isalpha() and len(part) <= 3)
                for key in _shortenings(parts):
                    self._shortened[key].append(room)

    def find(self, said: Words) -> Match:
        while said[1:] and said[0] in ("room", "office", "number", "no"):
            said = said[1:]
        key = code_key(said)
        if found := self._typed.get(said) or self._whole.get(key):
            return Match("place", tuple(found))
        if found := self._shortened.get(key):
            return Match("place", tuple(found), sure=False)
        if said[0] in ("oh", "a", "i") and said[1:]:  # "Oh, two fourteen".
            return self.find(said[1:])
        return Match("place")


def _shortenings(parts: list[str]) -> set[str]:
    """What is left when a visitor drops the wing's letters or the leading zeros."""
    forms = [parts, [part for part in parts if part.isdecimal()]]
    forms += [[part.lstrip("0") or "0" for part in form] for form in forms]
    keys = {"".join(form) for form in forms}
    return keys | {key.lstrip("0") for key in keys}
