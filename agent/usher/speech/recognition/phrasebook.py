"""All that a site adds to English: its people, its labels for places and jobs, and its room codes."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from usher.speech.recognition.carriers import said
from usher.speech.recognition.respelling import Respeller
from usher_domain.building import Site
from usher_domain.codes import spoken_forms
from usher_domain.words import fold

Kind = Literal["person", "part", "label", "code", "letters"]


@dataclass(frozen=True, slots=True)
class Entry:
    kind: Kind  # A part is a first name or a surname alone.
    text: str  # As the site spells it.
    spellings: tuple[str, ...]  # The ways to say it, in words that the model knows.


def entries(site: Site, respeller: Respeller, knows: Callable[[str], bool]) -> list[Entry]:
    names = _distinct(
        form for person in site.people for name in (person.name, *person.aliases) for form in _forms(name)
    )
    parts = _distinct(part for name in names for part in _parts(name))
    labels = {label: [" ".join(said(label))] for label in _labels(site)}
    codes = {code: spoken_forms(code) for code in site.rooms if re.search("[0-9]", code)}
    english = {word for forms in (*labels.values(), *codes.values()) for form in forms for word in form.split()}
    spellings = respeller.spellings(
        [word for word in english if not knows(word)] + [word for name in names for word in _name_words(name)]
    )

    def entry(kind: Kind, text: str, forms: Iterable[list[str]]) -> Entry:
        is_name = kind in ("person", "part")
        ways = (
            " ".join([spellings[word][way] if is_name or not knows(word) else word for word in form])
            for form in forms
            for way in range(3)
        )
        return Entry(kind, text, tuple(dict.fromkeys(way for way in ways if way.strip())))

    found = [
        *(entry("person", name, [_name_words(name)]) for name in names if len(name.split()) > 1),
        *(entry("part", part, [_name_words(part)]) for part in parts),
        *(entry("label", label, map(str.split, forms)) for label, forms in labels.items()),
        *(Entry("letters", letters, (letters,)) for letters in _distinct(map(_spelled, parts))),
        *(entry("code", code, map(str.split, forms)) for code, forms in codes.items()),
    ]
    return [each for each in found if each.spellings]


def _distinct(texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(text for text in texts if text))


def _name_words(name: str) -> list[str]:
    return [word for word in re.split(r"[\s.,()\"-]+", name) if any(char.isalpha() for char in word)]


def _forms(name: str) -> list[str]:
    """People leave out middle names."""
    words = name.split()
    return [name, f"{words[0]} {words[-1]}"] if len(words) > 2 and words[-2][0].isupper() else [name]


def _parts(name: str) -> list[str]:
    """The first name, and the surname with and without the likes of "van der"."""
    words = name.split()
    return [part for part in (*words[:1], " ".join(words[1:]), *words[-1:]) if len(part.rstrip(".")) > 1]


def _spelled(name: str) -> str:
    return " ".join(re.findall("[a-z]", fold(name)))


def _labels(site: Site) -> list[str]:
    rooms = site.rooms.values()
    labels = [
        *(label for room in rooms for label in (room.name, *room.aliases, room.type)),
        *(room.code for room in rooms if not re.search("[0-9]", room.code)),
        *(label for person in site.people for label in (person.department, person.role)),
    ]
    return list({label.casefold(): label for label in reversed(labels) if label}.values())
