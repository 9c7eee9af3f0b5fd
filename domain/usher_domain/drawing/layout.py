"""Where everything goes on the page: one scale for all floors, and each floor's corridors and rooms."""

import cmath
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from statistics import median

from usher_domain.drawing.boxes import ROOM_WIDTH, Box, Doorway, Point, room_boxes
from usher_domain.floors import level
from usher_domain.plan import SAME_PLACE, Spot
from usher_domain.routes import Routes

_LEAST_EXTENT, _MOST_EXTENT = 420, 6000  # Pixels.
_DOORS_SAMPLED = 40


@dataclass(frozen=True)
class Floor:
    corridors: list[tuple[Point, Point]]
    doorways: list[Doorway]
    rooms: dict[str, Box]
    landings: list[tuple[str, Point]]  # "lift" or "stairs", and where.
    bounds: Box


class Layout:
    def __init__(self, routes: Routes) -> None:
        self._routes = routes
        self._spots = _spots_by_floor(routes)
        self.floors = sorted(self._spots, key=lambda floor: (level(floor) is None, level(floor)))
        self._transform: complex = 1
        self._origin = Spot("", "", 0, 0)
        if self.floors:
            self._origin = self._spots[self.floors[0]][0]  # Renderers lose the small digits of surveyors' coordinates.
            self._transform *= self._squaring()
            self._transform *= self._scale()
        offsets = [abs(way.door - way.doorstep) for floor in self.floors for way in self._doorways(floor)]
        self.half_width = min(max(median(offsets or [0]) - 4, 15), 26)  # Of a corridor.
        self.floor = cache(self._lay_out)

    @property
    def pixels_a_metre(self) -> float:
        return abs(self._transform)

    def point(self, spot: Spot) -> Point:
        return complex(spot.x - self._origin.x, self._origin.y - spot.y) * self._transform

    def _squaring(self) -> complex:
        """The least rotation that sets most corridors square to the page."""
        ways = [end - start for floor in self.floors for start, end in self._corridors(floor) if start != end]
        total = sum(way**4 / abs(way) ** 3 for way in ways)
        is_squarish = abs(total) > 0.8 * sum(map(abs, ways))
        return cmath.exp(-1j * cmath.phase(total) / 4) if is_squarish else 1

    def _scale(self) -> float:
        """Large enough for a label between neighbouring doors, if the page can hold that."""
        site = Box.around((self.point(spot) for spots in self._spots.values() for spot in spots), 0.5)
        extent = max(site.width, site.height)
        gaps = sorted(gap for floor in self.floors for gap in _gaps_between(self._doorways(floor)))
        wanted = ROOM_WIDTH * extent / gaps[len(gaps) // 4] if gaps else 0
        return min(max(wanted, _LEAST_EXTENT), _MOST_EXTENT) / extent

    def _corridors(self, floor: str) -> list[tuple[Point, Point]]:
        plan = self._routes.plan
        return [
            (self.point(start), self.point(end))
            for start in self._spots[floor]
            if start.node in plan.spots and start.node not in plan.doors
            for end in plan.corridors(start.node)
            if start.node <= end.node and end.node not in plan.doors
        ]

    def _doorways(self, floor: str) -> list[Doorway]:
        plan = self._routes.plan
        doorways = []
        for door in self._spots[floor]:
            if door.node in self._routes.site.rooms:
                outside = plan.corridors(door.node) if door.node in plan.spots else ()
                doorstep = min(outside, key=lambda spot: spot.node in plan.doors, default=door)
                doorways.append(Doorway(door.node, self.point(doorstep), self.point(door)))
        return doorways

    def _lay_out(self, floor: str) -> Floor:
        corridors, doorways = self._corridors(floor), self._doorways(floor)
        rooms = room_boxes(doorways, corridors, self.half_width)
        points = [*map(self.point, self._spots[floor]), *(corner for box in rooms.values() for corner in box.corners)]
        landings = [
            (room.type, self.point(Spot(code, floor, room.x or 0, room.y or 0)))
            for code, room in self._routes.landings.items()
            if room.floor == floor
        ]
        return Floor(corridors, doorways, rooms, landings, Box.around(points, self.half_width + 8))


def _spots_by_floor(routes: Routes) -> dict[str, list[Spot]]:
    """The plan's, and the doors that no path leads to."""
    spots = defaultdict(list)
    for spot in routes.plan.spots.values():
        spots[spot.floor].append(spot)
    for room in routes.site.rooms.values():
        if room.code not in routes.plan.spots and room.floor and room.x is not None and room.y is not None:
            spots[room.floor].append(Spot(room.code, room.floor, room.x, room.y))
    return dict(spots)


def _gaps_between(doorways: list[Doorway]) -> list[float]:
    """From a sample of doors to the next one that opens the same way."""
    doors = defaultdict(list)
    for doorway in doorways:
        doors[doorway.outward].append(doorway.door)
    sample = doorways[:: 1 + len(doorways) // _DOORS_SAMPLED]
    gaps = ([gap for door in doors[way.outward] if (gap := abs(door - way.door)) > SAME_PLACE] for way in sample)
    return [min(some) for some in gaps if some]
