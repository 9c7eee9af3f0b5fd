"""The people and places that visitors come for, and what they call them."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from usher_domain.building import Person, Room
from usher_domain.codes import spoken_forms
from usher_domain.naming import has_number, room_name
from usher_domain.routes import Routes
from usher_domain.words import words

_TITLES = {"dr": "doctor", "prof": "professor", "mr": "mister"}
_NO_DESTINATION = ("", "office", "department")  # Nobody asks for the nearest one.
_MANNERS = {
    "person": {"name": 50, "part": 12, "ambiguous": 15, "unknown": 11, "misspoken": 6, "role": 3, "alias": 3},
    "place": {"name": 42, "code": 26, "type": 16, "alias": 8, "unknown": 8},
}

Kind = Literal["person", "place"]


@dataclass(frozen=True)
class Subject:
    kind: Kind
    manner: str
    target: Person | Room | None  # None if the site has no such person or place.
    called: str  # At first.
    in_full: str  # When that was not understood.
    surname: str = ""


class Subjects:
    def __init__(self, routes: Routes, strangers: Mapping[str, Sequence[str]]) -> None:
        self._routes, self._site = routes, routes.site
        entries: list[Person | Room] = [*self._site.people, *self._site.rooms.values()]
        self._bearers = Counter(word for one in entries for word in set(words(" ".join([one.name, *one.aliases]))))
        self._strangers = {
            kind: [name for name in names if words(name)[0] not in self._bearers] for kind, names in strangers.items()
        }
        self._by_manner: dict[tuple[str, str], list[Subject]] = {}
        for subject in (*self._people(), *self._places(), *self._unknown_people(), *self._unknown_places()):
            self._by_manner.setdefault((subject.kind, subject.manner), []).append(subject)

    def draw(self, kind: Kind, chance: Random) -> Subject:
        manners = {manner: share for manner, share in _MANNERS[kind].items() if (kind, manner) in self._by_manner}
        [manner] = chance.choices(list(manners), list(manners.values()))
        return chance.choice(self._by_manner[kind, manner])

    def _people(self) -> list[Subject]:
        holders = Counter(person.role for person in self._site.people)
        found = []
        for person in (person for person in self._site.people if words(person.name)):
            name = words(person.name)
            full, title = " ".join(name), _TITLES.get(plain(person.title), plain(person.title))
            is_shared = person.name in self._site.shared_names
            ways = [("ambiguous" if is_shared else "name", way) for way in (full, full, f"{title} {full}".strip())]
            parts = {name[0]: name[0], f"{title} {name[-1]}".strip(): name[-1]}
            ways += [("ambiguous" if self._bearers[word] > 1 else "part", way) for way, word in parts.items()]
            ways += [("alias", plain(alias)) for alias in person.aliases]
            found += [Subject("person", manner, person, way, full, name[-1]) for manner, way in ways]
            if person.role and holders[person.role] == 1:
                found.append(
                    Subject("person", "role", person, f"the {plain(person.role)}", f"the {plain(person.role)}")
                )
            if len(name) > 1 and (slip := _misremembered(name[-1])) not in self._bearers:
                misspoken = " ".join([*name[:-1], slip])
                found.append(Subject("person", "misspoken", person, misspoken, misspoken, slip))
        return found

    def _places(self) -> list[Subject]:
        rooms = list(self._site.rooms.values())
        names = Counter(plain(name) for room in rooms for name in {room.name, *room.aliases})
        found = []
        for room in rooms:
            if (room.name or not has_number(room)) and names[plain(room.name or room.code)] <= 1:
                found.append(_place("name", room, plain(room_name(room))))
            if has_number(room):
                found += [_place("code", room, _by_code(form)) for form in spoken_forms(room.code)[:2]]
            for alias in (alias for alias in room.aliases if names[plain(alias)] == 1):
                called = plain(room_name(Room(room.code, alias)))
                found.append(Subject("place", "alias", room, called, plain(room_name(room)) if room.name else called))
        for kind in dict.fromkeys(room.type for room in rooms if room.type not in _NO_DESTINATION):
            codes = [room.code for room in rooms if room.type == kind]
            nearest = self._site.rooms[self._routes.nearest(self._routes.start, codes, False)[0]]
            if plain(kind) not in names:
                in_full = f"the nearest {plain(kind)}" if len(codes) > 1 else f"the {plain(kind)}"
                found += [Subject("place", "type", nearest, f"the {plain(kind)}", in_full)] * min(len(codes), 3)
        return found

    def _unknown_people(self) -> list[Subject]:
        """Half of them share a given name or a surname with somebody in the site."""
        chance, given, family = Random(0), self._strangers["given"], self._strangers["family"]
        names = [(chance.choice(given), surname) for surname in family * 4] if given else []
        known = [name for person in self._site.people if len(name := words(person.name)) > 1]
        for stranger, surname in names[: len(names) // 2] if known else ():
            names += [(chance.choice(known)[0], surname), (stranger, chance.choice(known)[-1])]
        surnames = {plain(" ".join(name)): plain(name[1]) for name in names}
        return [Subject("person", "unknown", None, name, name, surname) for name, surname in surnames.items()]

    def _unknown_places(self) -> list[Subject]:
        rooms = self._site.rooms
        types = {word for room in rooms.values() for word in words(room.type)}
        names = [f"the {plain(name)}" for name in self._strangers["places"] if words(name)[0] not in types]
        codes = dict.fromkeys(re.sub(r"\d(?=\d\D*$)", "8", code) for code in rooms)
        names += [_by_code(spoken_forms(code)[0]) for code in codes if code not in rooms][: len(names)]
        return [_place("unknown", None, name) for name in names]


def plain(text: str) -> str:
    """As a recogniser writes it: lower case, with no accents or punctuation."""
    return " ".join(words(text)).replace(" 's", "'s")


def _place(manner: str, room: Room | None, name: str) -> Subject:
    return Subject("place", manner, room, name, name)


def _by_code(spoken: str) -> str:
    return spoken if spoken.startswith("room") else f"room {spoken}"


def _misremembered(surname: str) -> str:
    """With another last vowel; a short name is left as it is, as it would become a different one."""
    swaps = dict(zip("aeiou", "eieao", strict=True))
    return re.sub(r"(?<=...)[aeiou](?=[^aeiou]*$)", lambda vowel: swaps[vowel[0]], surname)
