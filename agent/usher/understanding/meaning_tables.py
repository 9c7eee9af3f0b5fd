"""General knowledge that no site has to repeat: kinds of place, the needs they serve, and topics of questions."""

from dataclasses import dataclass
from functools import cache

from usher_domain.files import DATA
from usher_domain.words import Words, words
from usher_domain.yaml_files import read_yaml


@dataclass(frozen=True)
class Tables:
    """Phrases in three runs (names, needs, questions), each with the kind of place or the topic it belongs to."""

    phrases: list[Words]
    owners: list[str]
    names: slice
    needs: slice
    questions: slice
    otherwise: dict[str, list[str]]  # The kinds that will do when a building lacks one.


@cache
def read_tables() -> Tables:
    places, topics = (read_yaml(DATA / "meanings" / name) for name in ("places.yml", "topics.yml"))
    names = [(name, kind["names"][0]) for kind in places for name in kind["names"]]
    needs = [(need, kind["names"][0]) for kind in places for need in kind["needs"]]
    questions = [(question, topic["topic"]) for topic in topics for question in topic["ask"]]
    rows = [*names, *needs, *questions]
    return Tables(
        [words(phrase) for phrase, _ in rows],
        [owner for _, owner in rows],
        slice(0, len(names)),
        slice(len(names), len(names) + len(needs)),
        slice(len(names) + len(needs), len(rows)),
        {kind["names"][0]: kind.get("otherwise", []) for kind in places},
    )
