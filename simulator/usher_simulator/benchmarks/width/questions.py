"""Questions about a site, of each kind that takes its own way through the lookup."""

import itertools
import random
from collections.abc import Callable

from usher_domain.building import Person, Site
from usher_simulator.benchmarks.width.sites import names

_OPENINGS = (
    "",
    "hello,",
    "hi,",
    "excuse me,",
    "sorry,",
    "good morning,",
    "hey,",
    "um,",
    "okay,",
    "right,",
    "so",
    "and",
)
_CLOSINGS = ("", "please", "thanks", "today", "then", "again", "now")
_OF_PERSON = ("where is {}", "what is the phone number of {}", "I need the email of {}", "who is {}")
_PLACES = ("the nearest toilet", "the lift", "the city archives", "the post room", "somewhere to eat", "the ice rink")


def questions(site: Site, each: int) -> dict[str, list[str]]:
    """By kind. No two have the same words around the name, so the agent's cache of readings answers none."""
    chance, known = random.Random(1), {person.name for person in site.people}
    strangers = (name for name in names(1) if name not in known)
    kinds: dict[str, tuple[tuple[str, ...], Callable[[Person], str]]] = {
        "a full name": (_OF_PERSON, lambda person: person.name),
        "a surname": (_OF_PERSON, lambda person: person.name.split()[-1]),
        "a misspelt name": (_OF_PERSON, lambda person: misspelt(person.name, chance)),
        "an unknown name": (_OF_PERSON, lambda _: next(strangers)),
        "a role or department": (
            ("who is the {}", "where can I find the {}"),
            lambda one: chance.choice([one.role, f"head of {one.department}", f"{one.department} team"]),
        ),
        "a place": (("where is {}", "I'm looking for {}"), lambda _: chance.choice(_PLACES)),
        "the way to a room": (("how do I get to room {}", "how far is room {}"), lambda person: person.room),
    }
    return {
        kind: [
            " ".join(parts).strip().format(subject(chance.choice(site.people)))
            for parts in chance.sample(list(itertools.product(_OPENINGS, forms, _CLOSINGS)), each)
        ]
        for kind, (forms, subject) in kinds.items()
    }


def misspelt(name: str, chance: random.Random) -> str:
    at = chance.randrange(1, len(name))
    return name[:at] + chance.choice([letter for letter in "aeioulnrst" if letter != name[at].lower()]) + name[at + 1 :]
