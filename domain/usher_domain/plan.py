"""The building's geometry: spots to stand on, and the links between them."""

import math
from collections import defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from usher_domain.building import Passage, Site
from usher_domain.floors import level

FLOOR_METRES = 10.0
SAME_PLACE = 0.05  # Metres. Between spots as close as this there is no direction.
_STRIDE = 4.0  # Longer links get spots between their ends, so that a robot halted anywhere is near one.
_MOST_STRIDES = 25  # Keeps the plan small even if it was drawn in millimetres.
_WIDEST_HALF_CORRIDOR = 3.0


@dataclass(frozen=True, slots=True)
class Spot:
    """A waypoint, a room's door, or a place on the way between them."""

    node: str
    floor: str
    x: float
    y: float

    def distance(self, other: "Spot") -> float:
        """As seen from above."""
        return math.hypot(other.x - self.x, other.y - self.y)

    def bearing(self, other: "Spot") -> float | None:
        """Degrees from +x, anticlockwise."""
        if self.distance(other) < SAME_PLACE:
            return None
        return math.degrees(math.atan2(other.y - self.y, other.x - self.x))

    def towards(self, other: "Spot", share: float, node: str = "") -> "Spot":
        return Spot(node, self.floor, self.x + share * (other.x - self.x), self.y + share * (other.y - self.y))


_Stops = dict[tuple[str, str], list[Spot]]  # The spots to add along each link.


def floors_between(one: str, other: str) -> float:
    if one == other:
        return 0.0
    low, high = level(one), level(other)
    return 1.0 if low is None or high is None else abs(high - low)


def walking_metres(start: Spot, end: Spot) -> float:
    return max(start.distance(end), FLOOR_METRES * floors_between(start.floor, end.floor))


class Plan:
    """`links[a][b]` is the kind of way between two spots. Only what a path leads to is on the plan."""

    def __init__(self, site: Site) -> None:
        self.spots: dict[str, Spot] = {}
        self.links: dict[str, dict[str, str]] = defaultdict(dict)
        for passage in site.passages:
            self._join(passage)
        self._place(site)
        # A room that stairs or a lift start from is there to be walked through, as a waypoint is.
        self.doors = {
            node for node in self.spots if node in site.rooms and {*self.links[node].values()} <= {"corridor"}
        }
        self._divide_corridors()

    def corridors(self, node: str) -> Iterator[Spot]:
        """The spots, doors among them, that are one level walk away."""
        floor = self.spots[node].floor
        ends = (self.spots[end] for end, kind in self.links[node].items() if kind == "corridor")
        return (end for end in ends if end.floor == floor)

    def closest(self, to: Spot) -> Spot | None:
        """The spot to say that somebody at `to` stands on."""
        spots = (spot for spot in self.spots.values() if spot.floor == to.floor and spot.node not in self.doors)
        return min(spots, key=to.distance, default=None)

    def _join(self, passage: Passage) -> None:
        # Of stairs and a lift between the same two waypoints, the lift serves everybody.
        if passage.start != passage.end and self.links[passage.start].get(passage.end, "stairs") == "stairs":
            self._link(passage.start, passage.end, passage.kind)

    def _link(self, one: str, other: str, kind: str = "corridor") -> None:
        self.links[one][other] = self.links[other][one] = kind

    def _unlink(self, one: str, other: str) -> None:
        del self.links[one][other], self.links[other][one]

    def _place(self, site: Site) -> None:
        """A door with no coordinates, or no floor, takes those of the waypoint that leads to it."""
        for node in self.links:
            room = site.rooms.get(node)
            if waypoint := site.waypoints.get(node):
                self.spots[node] = Spot(node, waypoint.floor, waypoint.x, waypoint.y)
            elif room and room.floor and room.x is not None and room.y is not None:
                self.spots[node] = Spot(node, room.floor, room.x, room.y)
        placed = deque(self.spots.values())
        while placed:
            spot = placed.popleft()
            for node in self.links[spot.node]:
                if node not in self.spots:
                    room = site.rooms[node]
                    x, y = (spot.x, spot.y) if room.x is None or room.y is None else (room.x, room.y)
                    self.spots[node] = Spot(node, room.floor or spot.floor, x, y)
                    placed.append(self.spots[node])

    def _divide_corridors(self) -> None:
        stops: _Stops = defaultdict(list)
        for waypoint in [spot for spot in self.spots.values() if spot.node not in self.doors]:
            around = list(self.corridors(waypoint.node))
            ends = [end for end in around if end.node not in self.doors]
            for door in around:
                if door.node in self.doors and len(self.links[door.node]) == 1:
                    self._move_to_doorstep(door, waypoint, ends, stops)
        for start in list(self.spots.values()):
            for end in [end for end in self.corridors(start.node) if start.node < end.node]:
                between = stops.pop((start.node, end.node), [])
                if between or start.distance(end) > _STRIDE:
                    self._unlink(start.node, end.node)
                    for one, other in pairwise([start, *sorted(between, key=start.distance), end]):
                        self._link_in_strides(one, other)

    def _move_to_doorstep(self, door: Spot, waypoint: Spot, ends: list[Spot], stops: _Stops) -> None:
        """A door linked to a waypoint further along its corridor is really reached from straight in front."""
        if door.distance(waypoint) <= _WIDEST_HALF_CORRIDOR:
            return
        node = waypoint.node
        feet = [(_foot(door, waypoint, end), end) for end in ends]
        doorstep, end = min(feet, key=lambda foot: door.distance(foot[0]), default=(waypoint, waypoint))
        if doorstep.distance(waypoint) < 1 or not SAME_PLACE < doorstep.distance(door) <= _WIDEST_HALF_CORRIDOR:
            return
        corridor = stops[min(node, end.node), max(node, end.node)]
        known = next((spot for spot in (end, *corridor) if spot.distance(doorstep) < 0.5), None)
        if known is None:
            self.spots[doorstep.node] = doorstep
            corridor.append(doorstep)
        self._unlink(node, door.node)
        self._link((known or doorstep).node, door.node)

    def _link_in_strides(self, start: Spot, end: Spot) -> None:
        count = min(math.ceil(start.distance(end) / _STRIDE), _MOST_STRIDES)
        between = [start.towards(end, n / count, f"{start.node}~{n}~{end.node}") for n in range(1, count)]
        self.spots.update((spot.node, spot) for spot in between)
        for one, other in pairwise([start, *between, end]):
            self._link(one.node, other.node)


def _foot(door: Spot, start: Spot, end: Spot) -> Spot:
    """The point of the corridor from `start` to `end` that is closest to the door."""
    along = (door.x - start.x) * (end.x - start.x) + (door.y - start.y) * (end.y - start.y)
    share = along / max(start.distance(end), SAME_PLACE) ** 2
    return start.towards(end, min(max(share, 0.0), 1.0), f"~{door.node}")
