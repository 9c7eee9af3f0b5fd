"""An utterance's understanding in the shape of Rasa's /model/parse."""

import re

from usher.action_calls import Json, rasa_message
from usher.agent import Knowledge
from usher.turn import Hypotheses
from usher.understanding.result import Understanding
from usher_domain.words import Words, fold

_RANKED = 10  # As in Rasa.
_SIGNS = {"and": "(?:and|[&+])", "minus": "(?:minus|-)"}  # Words that may have been written as a sign.


def parse(text: str, knowledge: Knowledge) -> Json:
    found = knowledge.understander.understand(Hypotheses(text))
    message = rasa_message(text, found, knowledge.spec)
    for entity, span in zip(message["entities"], _spans(text, [one.words for one in found.mentions]), strict=True):
        if span:
            entity.update(start=span[0], end=span[1], value=text[slice(*span)])
    return message | {"intent_ranking": [message["intent"], *_runners_up(found, knowledge)][:_RANKED]}


def _runners_up(found: Understanding, knowledge: Knowledge) -> list[Json]:
    """The frames that were not chosen, likeliest first."""
    chances = [(found.chances.get(frame, 0), frame) for frame in knowledge.spec.frames if frame not in found.frames]
    return [
        {"name": f"{found.act}+{frame}", "confidence": chance}
        for chance, frame in sorted(chances, reverse=True)
        if 0 < chance <= found.confidence
    ]


def _spans(text: str, names: list[Words]) -> list[tuple[int, int] | None]:
    """Where each name stands in the text as it was typed, with its accents and punctuation."""
    letters = [(letter, at) for at, char in enumerate(text) for letter in fold(char)]
    folded = "".join(letter for letter, _ in letters)
    spans: list[tuple[int, int] | None] = []
    free = 0
    for name in names:
        pattern = r"[\W_]*".join(_SIGNS.get(word) or r"\W?".join(map(re.escape, word)) for word in name)
        if match := re.compile(rf"(?<![a-z0-9]){pattern}(?![a-z0-9])").search(folded, free):
            free = match.end()
        spans.append((letters[match.start()][1], letters[free - 1][1] + 1) if match else None)
    return spans
