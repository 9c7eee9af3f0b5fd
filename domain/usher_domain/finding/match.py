"""What a name was found to mean."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from usher_domain.building import Person, Room

Kind = Literal["person", "place", "department", "floor"]
Outcome = Literal["none", "one", "several", "unsure", "unknown"]


@dataclass(frozen=True)
class Match:
    """The people or rooms that a name may stand for. With no options, the name is unknown."""

    kind: Kind
    options: tuple[Person | Room, ...] = ()
    sure: bool = True
    alike: bool = False  # Any option will do, as with toilets, so there is no need to ask which.
    label: str = ""  # A department's name or a floor, whose options are its people or rooms.

    @property
    def outcome(self) -> Outcome:
        if not self.options:
            return "unknown"
        if len(self.options) > 1 and not (self.alike or self.label):
            return "several"
        return "one" if self.sure else "unsure"

    def only(self, options: tuple[Person | Room, ...]) -> Self:
        return replace(self, options=options)
