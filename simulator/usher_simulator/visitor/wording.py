"""Puts a visitor's intention into words, with the fillers and restarts of speech."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from usher_domain.yaml_files import read_yaml
from usher_simulator.visitor.intentions import Intentions
from usher_simulator.visitor.subjects import Subject

_PRONOUNS = ({"he": "he", "him": "him", "his": "his"}, {"he": "she", "him": "her", "his": "her"})
_ONLY_FOR = {"person": "person", "he": "person", "him": "person", "his": "person", "place": "place", "it": "place"}
_NAMING = {"name", "person", "place"}
_OPENING, _HESITATION, _RESTART, _CLOSING = 0.15, 0.1, 0.06, 0.12  # The shares of turns that have one.


@cache
def wordings() -> dict[str, Any]:
    return dict(read_yaml(Path(__file__).with_name("wordings.yml")))


class Wording:
    """For one visitor."""

    def __init__(self, intentions: Intentions, chance: Random) -> None:
        self._intentions, self._chance = intentions, chance
        self._used: set[str] = set()

    def request(self, details: Sequence[str], subject: Subject, name: str) -> str:
        """With no name, it is about the last subject."""
        by_act = _requests("+".join(sorted(details)), subject.kind, bool(name))
        if len(details) > 1 and (not by_act or self._chance.random() < 0.5):
            first, rest = self.request(details[:1], subject, name), self.request(details[1:], subject, "")
            return f"{first} {self.padding('joint')} {rest}"
        # Whoever asks again puts it another way.
        by_act = {act: new for act, old in by_act.items() if (new := [t for t in old if t not in self._used])} or by_act
        template = self._chance.choice(by_act[self._intentions.act(details[0], list(by_act), self._chance)])
        self._used.add(template)
        # A directory holds no gender, so each person gets one by the length of the name.
        return template.format(name=name, person=name, place=name, it="it", **_PRONOUNS[len(subject.in_full) % 2])

    def move(self, move: str, kind: str = "", **values: str) -> str:
        template: str = self._chance.choice([one for one in wordings()["moves"][move] if _suits(one, kind)])
        return template.format(person=values.get("name"), **values)

    def padding(self, kind: str) -> str:
        return str(self._chance.choice(wordings()["padding"][kind]))

    def disfluent(self, text: str, is_request: bool) -> str:
        said, chance = text.split(), self._chance
        if len(said) > 3 and chance.random() < _HESITATION:
            said.insert(chance.randrange(1, len(said)), self.padding("hesitation"))
        if is_request and chance.random() < _RESTART:
            said = said[: chance.randint(1, 2)] + said
        if chance.random() < _OPENING:
            said.insert(0, self.padding("opening" if is_request else "hesitation"))
        if is_request and chance.random() < _CLOSING:
            said.append(self.padding("closing"))
        return " ".join(said)


@cache
def _requests(frames: str, kind: str, named: bool) -> dict[str, list[str]]:
    by_act = {
        act: [one for one in templates if _suits(one, kind) and named != _NAMING.isdisjoint(_blanks(one))]
        for act, templates in wordings()["requests"].get(frames, {}).items()
    }
    return {act: templates for act, templates in by_act.items() if templates}


@cache
def _suits(template: str, kind: str) -> bool:
    return all(_ONLY_FOR.get(blank, kind) == kind for blank in _blanks(template))


def _blanks(template: str) -> list[str]:
    return re.findall(r"\{(\w+)\}", template)
