"""One site's indexes, and the search for a place across them."""

from collections.abc import Iterable

from usher_domain.building import Room, Site
from usher_domain.finding.labels import LabelIndex
from usher_domain.finding.match import Match
from usher_domain.finding.people import PeopleIndex
from usher_domain.finding.room_codes import CodeIndex
from usher_domain.finding.staff import StaffIndex
from usher_domain.finding.storeys import FloorIndex
from usher_domain.words import Words


class Finder:
    def __init__(self, site: Site, landings: Iterable[Room] = ()) -> None:
        """`landings` are the lifts and stairs, which visitors ask for as they do for rooms."""
        self.rooms = [*site.rooms.values(), *landings]
        self.people = PeopleIndex(site.people)
        self.staff = StaffIndex(site)
        self.codes = CodeIndex(site.rooms.values())
        self.floors = FloorIndex(site.rooms.values())
        self.names = LabelIndex((name, room) for room in site.rooms.values() for name in _names(room))
        self.types = LabelIndex((room.type, room) for room in self.rooms)

    def place(self, said: Words) -> Match | None:
        """The rooms with just this name, alias or type."""
        named, typed = self.names.exact(said), self.types.exact(said)
        if named and not (len(typed) > 1 and set(named) <= set(typed) and len(said) == 1):
            return _named(named)
        return Match("place", typed, alike=True) if typed else None

    def place_by_part(self, said: Words) -> Match | None:
        """The rooms whose name or type has these words among others."""
        if named := self.names.containing(said):
            return _named(named)
        typed = self.types.containing(said)
        return Match("place", typed, alike=len({room.type for room in typed}) == 1) if typed else None

    def place_misspelt(self, said: Words, spoken: bool) -> Match | None:
        found = self.names.misspelt(said) or self.types.misspelt(said)
        if spoken and not found:
            found = self.names.misspelt(said, spoken) or self.types.misspelt(said, spoken)
        return Match("place", found, sure=False, alike=True) if found else None


def _names(room: Room) -> tuple[str, ...]:
    """Some sites have no numbers, and give a room's name as its code."""
    is_name = len(room.code) > 2 and not any(char.isdecimal() for char in room.code)
    return (room.name, *room.aliases, room.code if is_name else "")


def _named(rooms: tuple[Room, ...]) -> Match:
    return Match("place", rooms, alike=len({room.name.casefold() for room in rooms}) == 1)
