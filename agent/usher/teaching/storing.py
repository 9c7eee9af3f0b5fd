"""Writes each kind of lesson to the site, in place of an earlier one about the same thing."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from ruamel.yaml.comments import CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

from usher.policy.stories import Exchange, Story, examples_of, read_stories, situation
from usher.teaching.yaml_edits import editing
from usher.understanding.corpus import Utterance, parse, read_utterances
from usher_domain.sheets.cells import tidy
from usher_domain.sheets.columns import header_key
from usher_domain.site_reader import site_file
from usher_domain.site_settings import FORMAT_VERSION, read_settings
from usher_domain.spec import Spec
from usher_domain.words import words

UTTERANCES = Path("nlu/taught.yml")
STORIES = Path("stories/taught.yml")
_RASA_HEAD = '# Written by `usher teach`. You may edit it.\nversion: "3.1"\n'


def store_utterance(folder: Path, intent: str, line: str) -> None:
    def said(line: str) -> tuple[str, ...]:
        return words(Utterance((), parse(line)).text)

    path = folder / UTTERANCES
    if path.exists():
        read_utterances([path])  # Refuses a file that has another shape than is assumed here.
    with editing(path, _RASA_HEAD) as document:
        blocks = document["nlu"] = document.get("nlu") or []
        if not any(block.get("intent") == intent for block in blocks):
            blocks.append({"intent": intent, "examples": ""})
        unwritten = [f"- {line}"]
        for block in [block for block in blocks if "intent" in block]:
            lines = [old for old in block["examples"].splitlines() if said(old) != said(line)]
            if block["intent"] == intent:
                lines, unwritten = lines + unwritten, []
            block["examples"] = LiteralScalarString("".join(f"{one}\n" for one in lines))
            if not lines:
                blocks.remove(block)


def store_story(folder: Path, story: Story, spec: Spec) -> None:
    """`story.source` is its name, and its last turn is the lesson."""

    def about(story: Story) -> list[frozenset[str]]:
        return [situation(example.state) for example in examples_of([story], spec)[-1:]]

    path = folder / STORIES
    earlier = read_stories([path]) if path.exists() else []
    with editing(path, _RASA_HEAD) as document:
        stories = document["stories"] = document.get("stories") or []
        for row in reversed([row for row, old in enumerate(earlier) if about(old) == about(story)]):
            del stories[row]
        stories.append({"story": DoubleQuotedScalarString(story.source), "steps": list(_steps(story.exchanges))})


def store_fact(folder: Path, question: str, answer: str) -> None:
    path = site_file(folder, "site.yml")
    read_settings(path)  # Refuses a file that has another shape than is assumed here.
    with editing(path, f"version: {FORMAT_VERSION}\n") as document:
        facts = _list_at(document, "facts")
        for fact in list(facts):
            asks = _list_at(fact, "ask")
            for row in reversed([row for row, ask in enumerate(asks) if words(ask) == words(question)]):
                del asks[row]
            if not asks:
                facts.remove(fact)
        same = next((fact for fact in facts if tidy(fact[_key(fact, "answer")]) == answer), None)
        if same is None:
            facts.append(same := {"ask": _in_one_line([]), "answer": DoubleQuotedScalarString(answer)})
        _list_at(same, "ask").append(DoubleQuotedScalarString(question))


def _steps(exchanges: Sequence[Exchange]) -> Iterator[dict[str, Any]]:
    held: dict[str, str | bool | None] = {}
    for exchange in exchanges:
        entities = {"entities": _in_one_line(sorted(exchange.entities))} if exchange.entities else {}
        yield {"intent": "+".join(exchange.labels), **entities}
        changed = {name: value for name, value in exchange.slots.items() if (value or None) != (held.get(name) or None)}
        if changed:
            settings = [
                {name: str(value).lower() if value or value is False else "null"} for name, value in changed.items()
            ]
            yield {"slot_was_set": _in_one_line(settings)}
        held = exchange.slots
        yield from ({"action": action} for action in exchange.actions)


def _in_one_line(items: list[Any]) -> CommentedSeq:
    sequence = CommentedSeq(items)
    sequence.fa.set_flow_style()
    return sequence


def _key(mapping: Any, name: str) -> str:
    """As site.yml spells it."""
    return next((key for key in mapping if header_key(key) == name), name)


def _list_at(mapping: Any, name: str) -> Any:
    """site.yml may give one item, or none, where a list belongs."""
    key = _key(mapping, name)
    if not isinstance(value := mapping.get(key), list):
        mapping[key] = [] if value in (None, "", "~", "null") else [value]
    return mapping[key]
