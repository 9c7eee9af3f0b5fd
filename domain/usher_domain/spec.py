"""What `domain.yml` declares: acts, frames, reply wordings, and when each action may be taken."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Self

from pydantic import BaseModel, ValidationError

from usher_domain.errors import UsherError
from usher_domain.files import DOMAIN_FILE
from usher_domain.site_reader import site_file
from usher_domain.yaml_files import read_yaml


@dataclass(frozen=True)
class Condition:
    """Alternatives, each a row of terms such as `match=one kind=person|place !doubt`, which must all hold."""

    alternatives: tuple[tuple[tuple[bool, frozenset[str]], ...], ...]

    @classmethod
    def parse(cls, rows: Sequence[str]) -> Self:
        def term(text: str) -> tuple[bool, frozenset[str]]:
            name, equals, values = text.removeprefix("!").partition("=")
            return not text.startswith("!"), frozenset(name + equals + value for value in values.split("|"))

        return cls(tuple(tuple(map(term, row.split())) for row in rows))

    def holds(self, facts: Collection[str]) -> bool:
        return any(all(any_of.isdisjoint(facts) != wanted for wanted, any_of in row) for row in self.alternatives)


@dataclass(frozen=True)
class Rule:
    """What is declared of one action."""

    when: Condition | None = None
    serves: frozenset[str] | None = None  # The frames that it deals with; None is all of them.
    asks: str = ""  # The question that it leaves open; "same" keeps the one before.


@dataclass(frozen=True, eq=False)
class Spec:
    acts: tuple[str, ...]
    frames: tuple[str, ...]
    requests: frozenset[str]  # Frames about a person or place.
    courtesies: frozenset[str]  # Frames that need no answer of their own beside another frame.
    responses: dict[str, tuple[str, ...]]
    actions: frozenset[str]  # Custom actions and responses.
    rules: dict[str, Rule]

    def rule(self, action: str) -> Rule:
        return self.rules.get(action, Rule())

    def intent_problem(self, labels: Sequence[str]) -> str | None:
        if labels[0] not in self.acts or len(labels) < 2:
            return f"needs an intent that is a dialog act and frames, such as {self.acts[0]}+{labels[-1]}."
        unknown = [label for label in labels[1:] if label not in self.frames]
        return f"has the frame {unknown[0]!r}, which no domain.yml lists under 'frames'." if unknown else None


class _Wording(BaseModel):
    text: str


class _Rule(BaseModel, extra="forbid"):
    when: list[str] | None = None
    serves: list[str] | None = None
    asks: str = ""


class _Frames(BaseModel, extra="forbid"):
    requests: list[str] = []
    topics: list[str] = []
    courtesies: list[str] = []


class _Document(BaseModel, extra="allow"):  # Rasa has other keys too.
    dialog_acts: list[str] = []
    frames: _Frames = _Frames()
    responses: dict[str, list[_Wording]] = {}
    actions: list[str] = []
    preconditions: dict[str, _Rule] = {}


def read_spec(site_folder: Path | None = None) -> Spec:
    """Usher's own domain, with whatever the site's `domain.yml` adds or rewords."""
    documents = [_bundled()]
    if site_folder and (path := site_file(site_folder, "domain.yml")).exists():
        documents.append(_read(path))
    groups = [document.frames for document in documents]
    responses = {
        name: tuple(wording.text for wording in wordings)
        for document in documents
        for name, wordings in document.responses.items()
        if wordings
    }
    return Spec(
        tuple(documents[0].dialog_acts),
        tuple(dict.fromkeys(f for group in groups for f in (*group.requests, *group.topics, *group.courtesies))),
        frozenset(frame for group in groups for frame in group.requests),
        frozenset(frame for group in groups for frame in group.courtesies),
        responses,
        frozenset(action for document in documents for action in document.actions) | frozenset(responses),
        {action: _rule(rule) for document in documents for action, rule in document.preconditions.items()},
    )


def _rule(rule: _Rule) -> Rule:
    when = None if rule.when is None else Condition.parse(rule.when)
    return Rule(when, None if rule.serves is None else frozenset(rule.serves), rule.asks)


@cache
def _bundled() -> _Document:
    return _read(DOMAIN_FILE)


def _read(path: Path) -> _Document:
    try:
        document = _Document.model_validate(read_yaml(path) or {})
    except ValidationError as error:
        first = error.errors()[0]
        raise UsherError(f"{path}, at {' > '.join(map(str, first['loc'])) or 'the top'}: {first['msg']}.") from None
    for key in document.model_extra or ():
        if close := get_close_matches(key.lower(), _Document.model_fields, cutoff=0.8):
            raise UsherError(f"{path}: unknown key {key!r}. Did you mean `{close[0]}`?")
    return document
