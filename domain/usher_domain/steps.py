"""A route as the few steps that a person would be told: walks with no choice to make, and changes of floor."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from itertools import groupby

from usher_domain.plan import Plan
from usher_domain.routes import Leg, Route

_BEND = 50  # Degrees. A corridor that bends less, and offers no other way, needs no mention.
_CLEAR_MARGIN = 10
_SIDEWAYS = 25


class Turn(IntEnum):
    """The angle that each word brings to mind; anticlockwise is positive."""

    STRAIGHT = 0
    BEAR_LEFT = 40
    BEAR_RIGHT = -40
    LEFT = 90
    RIGHT = -90
    SHARP_LEFT = 140
    SHARP_RIGHT = -140
    AROUND = 180


@dataclass(frozen=True)
class Fork:
    """The ways on from a spot, as angles from the way that the walker faces there."""

    node: str
    taken: float
    others: tuple[float, ...]
    doors: dict[str, float]

    @property
    def turn(self) -> Turn | None:
        """The closest word that fits the way taken clearly better than it fits any other, if one does."""
        words = [turn for turn in Turn if not (self.is_dead_ahead and abs(turn) < _BEND)]
        words.sort(key=lambda turn: abs(angle(turn, self.taken)))
        return next((turn for turn in words[:2] if self._singles_out(turn)), None)

    @property
    def needs_telling(self) -> bool:
        return self.turn != Turn.STRAIGHT if self.others else abs(self.taken) >= _BEND

    @property
    def is_dead_ahead(self) -> bool:
        """Whether the corridor ends here, so that a walker has to turn."""
        return all(abs(way) >= _BEND for way in (self.taken, *self.others))

    def _singles_out(self, turn: Turn) -> bool:
        miss = abs(angle(turn, self.taken))
        fits = miss < (_SIDEWAYS if turn == Turn.STRAIGHT else _BEND)
        return fits and all(miss + _CLEAR_MARGIN < abs(angle(turn, other)) for other in self.others)


@dataclass(frozen=True)
class Walk:
    legs: tuple[Leg, ...]
    forks: tuple[Fork, ...]  # Where each leg begins, so the first holds the turn into this walk.

    @property
    def metres(self) -> float:
        return sum(leg.metres for leg in self.legs)

    @property
    def bends(self) -> bool:
        return abs(sum(fork.taken for fork in self.forks[1:])) >= _SIDEWAYS


@dataclass(frozen=True)
class Climb:
    kind: str
    from_floor: str
    to_floor: str


@dataclass(frozen=True)
class Door:
    """The last pace, from the corridor to the destination."""

    fork: Fork


Step = Walk | Climb | Door


def angle(heading: float, bearing: float) -> float:
    """How far to turn from one to the other: from -180 to 180 degrees, to the left if positive."""
    return (bearing - heading + 180) % 360 - 180


def side(degrees: float) -> str:
    """Left or right; empty for ahead and behind."""
    if not _SIDEWAYS <= abs(degrees) <= 180 - _SIDEWAYS:
        return ""
    return "left" if degrees > 0 else "right"


def steps(plan: Plan, route: Route) -> list[Step]:
    """After a Climb, angles are from the way that the walker faced before it: a map does not say how stairs wind."""
    found: list[Step] = []
    heading = route.origin.heading
    for (is_level, kind), group in groupby(route.legs, key=lambda leg: (leg.is_level, leg.kind)):
        legs = list(group)
        if not is_level:
            found.append(Climb(kind, legs[0].start.floor, legs[-1].end.floor))
            continue
        moves: list[tuple[Leg, Fork]] = []
        for leg in legs:
            if (bearing := leg.start.bearing(leg.end)) is not None:
                moves.append((leg, _fork(plan, leg, heading, bearing, moves[-1][0].start.node if moves else "")))
                heading = bearing
        at_door = moves and moves[-1][0].end.node == route.to and route.to in plan.doors
        found += [*_walks(plan, moves[:-1]), Door(moves[-1][1])] if at_door else _walks(plan, moves)
    return found


def _fork(plan: Plan, leg: Leg, heading: float, bearing: float, came_from: str) -> Fork:
    bearings = ((end.node, leg.start.bearing(end)) for end in plan.corridors(leg.start.node))
    ways = {node: angle(heading, way) for node, way in bearings if way is not None and node != came_from}
    ways.pop(leg.end.node)
    others = tuple(way for node, way in ways.items() if node not in plan.doors)
    doors = {node: way for node, way in ways.items() if node in plan.doors}
    return Fork(leg.start.node, angle(heading, bearing), others, doors)


def _walks(plan: Plan, moves: list[tuple[Leg, Fork]]) -> Iterator[Walk]:
    starts = [n for n, (leg, fork) in enumerate(moves) if n == 0 or fork.needs_telling or leg.end.node in plan.doors]
    for start, end in zip(starts, [*starts[1:], len(moves)], strict=False):
        yield Walk(tuple(leg for leg, _ in moves[start:end]), tuple(fork for _, fork in moves[start:end]))
