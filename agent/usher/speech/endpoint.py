"""How long a pause must be to end the turn, given the words before it."""

from collections.abc import Callable

from usher.turn import Expectation
from usher_domain.codes import CODE_WORDS

SHORTEST_PAUSE = 0.15  # Anything shorter is a gap between words.
AFTER_A_WHOLE_TURN = 0.22
WHEN_UNSURE = 0.7
IN_MID_PHRASE = 1.5

_LEAD_ON = (
    "a an the of for to at and or but with about from my is where's what's who's room number "
    "doctor professor mister miss missus called named um uh er erm point dot double"
)
_LEADING_WORDS = frozenset(_LEAD_ON.split())


def pause_needed(partial: str, expectation: Expectation, is_complete: Callable[[str], bool]) -> float:
    """Seconds."""
    words = partial.lower().split()
    if not words:
        return WHEN_UNSURE
    if expectation.question == "spelling":
        return IN_MID_PHRASE
    if is_complete(partial):
        return AFTER_A_WHOLE_TURN
    return IN_MID_PHRASE if words[-1] in _LEADING_WORDS or _ends_in_a_code(words) else WHEN_UNSURE


def _ends_in_a_code(words: list[str]) -> bool:
    """A whole code is written as the site writes it; part of one is still words."""
    return words[-1] in CODE_WORDS or len(words[-1]) == 1
