"""Labelled utterances, read from Rasa 3 YAML."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from usher_domain.errors import UsherError
from usher_domain.files import DATA
from usher_domain.yaml_files import read_list

_ENTITY = re.compile(r"\[([^\[\]]+)\](?:\((\w+)\)|(\{[^{}]*\}))")


@dataclass(frozen=True, slots=True)
class Part:
    """A stretch of an utterance: plain words, or one entity."""

    text: str
    entity: str = ""
    role: str = ""


@dataclass(frozen=True, slots=True)
class Utterance:
    labels: tuple[str, ...]  # In Usher's own data, the dialog act and then the frames.
    parts: tuple[Part, ...]

    @property
    def text(self) -> str:
        return "".join(part.text for part in self.parts)

    @property
    def template(self) -> str:
        """The text with each name replaced by its category."""
        return "".join(f"<{part.entity}>" if part.entity else part.text.lower() for part in self.parts)


def bundled_files() -> list[Path]:
    return sorted((DATA / "nlu").glob("*.yml"))


def read_utterances(paths: Iterable[Path] | None = None) -> list[Utterance]:
    """The utterances in `paths`, or else Usher's own."""
    return [utterance for path in (bundled_files() if paths is None else paths) for utterance in _read(path)]


def _read(path: Path) -> Iterator[Utterance]:
    for number, block in enumerate(read_list(path, "nlu"), start=1):
        if not isinstance(block, dict) or ("intent" in block and not isinstance(block.get("examples"), str)):
            raise UsherError(f"{path}, entry {number}: expected 'intent' and, after 'examples: |', a line for each.")
        if "intent" not in block:
            continue  # Rasa's synonyms, lookups and regexes have no use here.
        labels = tuple(label.strip() for label in str(block["intent"]).split("+"))
        for line in filter(None, map(str.strip, block["examples"].splitlines())):
            try:
                yield Utterance(labels, parse(line.removeprefix("-").strip()))
            except (ValueError, KeyError) as error:
                raise UsherError(f"{path}, entry {number}: the entity in {line!r} is malformed.") from error


def parse(line: str) -> tuple[Part, ...]:
    """Split a line at its entity marks."""
    parts, end = [], 0
    for mark in _ENTITY.finditer(line):
        details = json.loads(mark[3]) if mark[3] else {"entity": mark[2]}
        parts += [Part(line[end : mark.start()]), Part(mark[1], details["entity"], details.get("role", ""))]
        end = mark.end()
    return tuple(part for part in (*parts, Part(line[end:])) if part.text)
