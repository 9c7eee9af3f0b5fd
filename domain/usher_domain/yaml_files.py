"""Reads YAML with every scalar as text, so that room 0.10 keeps its zero and "no" stays a word."""

from pathlib import Path
from typing import Any

import yaml
from yaml.parser import ParserError
from yaml.scanner import ScannerError

from usher_domain.errors import UsherError
from usher_domain.text_files import MEGABYTE, read_text

MAX_BYTES = 5 * MEGABYTE
MAX_DEPTH = 30
MAX_UNPACKED = 20 * MEGABYTE

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_yaml(path: Path) -> Any:
    """Lists, dicts and strings; None for an empty file."""
    text = read_text(path, MAX_BYTES).replace("\xa0", " ")  # Web pages indent with no-break spaces.
    try:
        _check_limits(text)
        return yaml.load(text, _UniqueKeyLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        cause = ", ".join(filter(None, [error.context, error.problem]))
        is_syntax = isinstance(error, ScannerError | ParserError)
        hint = " Indent with spaces, not tabs, and put quotes around text that holds a colon." if is_syntax else ""
        raise UsherError(f"{path}, line {line}: {cause}.{hint}") from None
    except yaml.YAMLError as error:
        raise UsherError(f"{path}: {str(error).splitlines()[0]}.") from None


def read_list(path: Path, key: str) -> list[Any]:
    """The list under `key` in a Rasa file. Only an empty file may lack the key, so that a misspelt one is noticed."""
    document = read_yaml(path) or {}
    if isinstance(document, dict) and (key in document or document.keys() <= {"version"}):
        items = document.get(key) or []
        if isinstance(items, list):
            return items
    raise UsherError(f"{path}: expected a list under {key!r}.")


class _UniqueKeyLoader(_Loader):  # type: ignore[misc,valid-type]
    """PyYAML would silently keep only the last of two equal keys."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        mapping = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            seen = set()
            for key, _ in node.value:
                if key.value in seen:
                    raise yaml.MarkedYAMLError(problem=f"{key.value!r} is given twice", problem_mark=key.start_mark)
                seen.add(key.value)
        return mapping


def _check_limits(text: str) -> None:
    """Measure the document as its aliases would unpack it, before anything is built."""
    size = 0
    size_of: dict[str | None, int] = {}
    opened: list[tuple[str | None, int]] = []
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.ScalarEvent):
            size_of[event.anchor] = len(event.value) + 1
            size += size_of[event.anchor]
        elif isinstance(event, yaml.AliasEvent):
            size += size_of.get(event.anchor, 0)
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, size))
            size += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            size_of[anchor] = size - before
        if len(opened) > MAX_DEPTH or size > MAX_UNPACKED:
            problem = f"nested more than {MAX_DEPTH} deep, or unpacks to more than {MAX_UNPACKED // MEGABYTE} MB"
            raise yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)  # type: ignore[arg-type]
