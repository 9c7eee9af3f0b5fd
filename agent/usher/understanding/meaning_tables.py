"""General knowledge that no site has to repeat: kinds of place, the needs they serve, and topics of questions."""

from dataclasses import dataclass
from functools import cache, cached_property

from usher_domain.files import DATA
from usher_domain.finding.labels import distinctive, label_key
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

    @cached_property
    def place_words(self) -> dict[Words, str]:
        """The words that end a name, and those that are one by themselves."""
        keys = [distinctive(label_key(name)) for name in self.phrases[self.names]]
        return {key[-1:]: "place_ending" for key in keys if key} | {key: "place_word" for key in keys if len(key) == 1}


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
