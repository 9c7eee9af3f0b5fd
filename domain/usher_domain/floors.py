"""Floors, which a site names as it likes: 0, G, "2nd floor", B1 or "Mezzanine"."""

import re
from functools import lru_cache

_NAMES = (
    "ground first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_ORDINALS = _NAMES.split()
_LEVELS = {name: number for number, name in enumerate(_ORDINALS)} | {"g": 0, "gf": 0, "basement": -1}
_NUMBERED = re.compile(r"(?:(-|−|b|basement) ?|[l+])?([0-9]{1,3}(?:[.,][0-9]+)?)(?:st|nd|rd|th|f)?")


@lru_cache(maxsize=1024)
def level(floor: str) -> float | None:
    """How many floors above the ground, or None if the floor's name does not say."""
    text = re.sub(r"\b(?:the|floor|level)\b", "", floor.lower()).strip()
    if match := _NUMBERED.fullmatch(text):
        number = float(match[2].replace(",", "."))
        return -number if match[1] and number else number
    return float(_LEVELS[text]) if text in _LEVELS else None


def floor_name(floor: str) -> str:
    """The floor as it is named after "on" or "to"."""
    number = level(floor)
    if number is None:
        if re.search(r"\b(?:floor|level) \S", floor.lower()):
            return floor
        name = re.sub(r"ground$", "ground floor", floor.lower().removeprefix("the "))
        return f"floor {floor}" if len(floor) <= 3 else f"the {name}"
    if number < 0:
        return "the basement" if number == -1 else f"basement level {-number:g}"
    if number.is_integer() and number < len(_ORDINALS):
        return f"the {_ORDINALS[int(number)]} floor"
    return f"floor {number:g}"


def plain_floor(floor: str) -> str:
    """One spelling for each floor, so that "Ground" in one file is 0 in another."""
    number = level(floor)
    return floor if number is None else f"{number:g}"
