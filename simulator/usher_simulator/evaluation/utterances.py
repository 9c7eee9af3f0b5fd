"""Utterance corpora for the frame classifiers: Rasa YAML, or JSON Lines with a text and its frames."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel

from usher.understanding.corpus import Part, Utterance, read_utterances
from usher_domain.words import Words, words
from usher_simulator.evaluation.json_lines import is_yaml, read_json_lines


@dataclass(frozen=True)
class Turn:
    words: Words
    tokens: Words  # The words, with each marked name replaced by its category.
    frames: frozenset[str]


class _Row(BaseModel):
    text: str
    frames: list[str]


def read_turns(path: Path) -> list[Turn]:
    if is_yaml(path):
        return [turn_of(utterance) for utterance in read_utterances([path])]
    return [turn_of(Utterance(tuple(row.frames), (Part(row.text),))) for row in read_json_lines(path, _Row)]


def turn_of(utterance: Utterance) -> Turn:
    tokens = (
        token for part in utterance.parts for token in ([f"<{part.entity}>"] if part.entity else words(part.text))
    )
    return Turn(words(utterance.text), tuple(tokens), frozenset(utterance.labels))
