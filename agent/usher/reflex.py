"""The one rule that stands ahead of the classifier and the policy: a stop word halts a moving robot."""

import re

from usher_domain.words import fold

_STOP = re.compile(
    r"\b(s+t+o+p+|wait|halt|freeze|pause|cancel|abort|whoa+|woah|never\W*mind|forget it"
    r"|(hold|hang) (on|up|it)|(stand|stay) (still|here|there)|(don'?t|do not) move)\b"
)


def says_stop(text: str) -> bool:
    return _STOP.search(fold(text)) is not None
