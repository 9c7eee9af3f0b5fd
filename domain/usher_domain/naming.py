"""What a place is called in a sentence."""

import re

from usher_domain.building import Room

_HAS_NO_ARTICLE = re.compile(
    r"""^the\s                                # The Wren's Nest has its own.
      | \s(?:\S*\d\S*|\w)$                    # Seminar Room 1, Lab B
      | ^\w+['’]s\s(?!office|room|parlour)    # Joe's Cafe
      | \b(?:reception|security|advice|services|resources|support)$""",
    re.IGNORECASE | re.VERBOSE,
)
_ENDS_IN_A_PLACE = re.compile(r"\b(?:office|department|unit|team|group|cent(?:re|er)|desk|lab|room)$", re.IGNORECASE)


def room_name(room: Room) -> str:
    """Such as "the Library", "Reception" or, with no name, "room 2.05"."""
    if not room.name:
        return room.code if room.code.lower().startswith("room") else f"room {room.code}"
    is_subject = room.type.lower() == "department" and not _ENDS_IN_A_PLACE.search(room.name)  # Such as Finance.
    return room.name if is_subject or _HAS_NO_ARTICLE.search(room.name) else f"the {room.name}"


def sentence(text: str) -> str:
    """With a capital first. Unlike `str.capitalize`, it leaves the names within alone."""
    return text[:1].upper() + text[1:]
