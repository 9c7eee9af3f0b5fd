"""The shortest walks through a site."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any

from usher_domain.building import Room, Site
from usher_domain.floors import level
from usher_domain.plan import Plan, Spot, floors_between, walking_metres

_WALKING_PACE = 1.2  # Metres a second.
_THROUGH_A_ROOM = 100_000.0  # Metres of corridor that are better than a short cut through somebody's room.
_TIE_BREAK = 0.01  # Metres. Of equal walks the stairs win, except for somebody who already stands at the lift.
_ORIGINS_KEPT = 8


@dataclass(frozen=True, slots=True)
class Position:
    """Where somebody stands, and the way they face in degrees from +x, anticlockwise."""

    node: str
    heading: float


@dataclass(frozen=True, slots=True)
class Leg:
    start: Spot
    end: Spot
    kind: str

    @property
    def metres(self) -> float:
        return walking_metres(self.start, self.end)

    @property
    def is_level(self) -> bool:
        return self.kind == "corridor" and self.start.floor == self.end.floor


@dataclass(frozen=True)
class Route:
    origin: Position
    to: str
    spots: tuple[Spot, ...]  # From the origin's to the destination's.
    legs: tuple[Leg, ...]
    step_free: bool

    @property
    def metres(self) -> float:
        return sum(leg.metres for leg in self.legs)

    @property
    def seconds(self) -> float:
        return self.metres / _WALKING_PACE

    def position_after(self, count: int) -> Position:
        """Where somebody stands after that many legs, facing the way that they last walked."""
        bearings = (leg.start.bearing(leg.end) for leg in reversed(self.legs[:count]) if leg.is_level)
        return Position(self.spots[count].node, next((b for b in bearings if b is not None), self.origin.heading))

    def first(self, count: int) -> "Route":
        return replace(self, spots=self.spots[: count + 1], legs=self.legs[:count])


@dataclass(frozen=True)
class _Reach:
    """The shortest walks from one spot to all others."""

    before: dict[str, str]
    metres: dict[str, float]


class Routes:
    """The plan and the graph are built when first needed, as many conversations never ask the way."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self._reach = lru_cache(_ORIGINS_KEPT)(self._search)

    @cached_property
    def plan(self) -> Plan:
        return Plan(self.site)

    @cached_property
    def start(self) -> Position:
        """Where the site says. Otherwise facing the help desk, or else at the first waypoint nearest the ground."""
        site = self.site
        if site.start:
            return Position(site.start, site.heading)
        if site.help_desk and (door := self.plan.spots.get(site.help_desk.code)):
            outside = next(self.plan.corridors(door.node), door)
            bearing = outside.bearing(door)
            return Position(outside.node, site.heading if bearing is None else bearing)
        if spot := min(self.plan.spots.values(), key=self._unlikeness_to_lobby, default=None):
            return Position(spot.node, site.heading)
        return Position(site.help_desk.code if site.help_desk else "", site.heading)

    @cached_property
    def landings(self) -> dict[str, Room]:
        """Lifts and stairs as places, by waypoint. Where one waypoint has both, the stairs are "ID stairs"."""
        return {code: room for code, (_, room) in self._landings.items()}

    def place(self, code: str) -> Room:
        """The room or landing that a route leads to."""
        return self.site.rooms.get(code) or self.landings.get(code) or Room(code)

    def floor_of(self, node: str) -> str:
        """Empty if nothing tells."""
        known = self.site.waypoints.get(node) or self.place(node)
        return known.floor or (self.plan.spots[node].floor if node in self.plan.spots else "")

    def route(self, origin: Position, to: str, step_free: bool) -> Route | None:
        """The shortest walk to a room or landing, or None if the map shows none."""
        nodes = [self._node(to)]
        if nodes[0] not in self.plan.spots:
            return None
        reach = self._reach(origin.node, step_free)
        if nodes[0] not in reach.metres:
            return None
        while nodes[-1] != origin.node:
            nodes.append(reach.before[nodes[-1]])
        spots = tuple(self.plan.spots[node] for node in reversed(nodes))
        legs = tuple(Leg(start, end, self.plan.links[start.node][end.node]) for start, end in pairwise(spots))
        return Route(origin, to, spots, legs, step_free)

    def nearest(self, origin: Position, codes: Iterable[str], step_free: bool) -> list[str]:
        """Nearest first. Those with no path come last: by floors to climb, then in the order given."""
        codes = list(codes)
        if len(codes) < 2:
            return codes
        metres = self._reach(origin.node, step_free).metres
        here = self.floor_of(origin.node) or "0"

        def remoteness(code: str) -> tuple[float, float]:
            if (walk := metres.get(self._node(code))) is not None:
                return round(walk, 3), 0.0
            floor = self.floor_of(code)
            return math.inf, floors_between(here, floor) if floor else math.inf

        return sorted(codes, key=remoteness)

    def _unlikeness_to_lobby(self, spot: Spot) -> tuple[float, bool]:
        return abs(level(spot.floor) or 0.0), spot.node not in self.site.waypoints

    def _node(self, code: str) -> str:
        return self._landings[code][0] if code in self._landings else code

    @cached_property
    def _landings(self) -> dict[str, tuple[str, Room]]:
        ways = [passage for passage in self.site.passages if passage.kind != "corridor"]
        ends = dict.fromkeys((node, way.kind) for way in ways for node in (way.start, way.end))
        landings = {}
        for node, kind in ends:
            if at := self.site.waypoints.get(node):
                code = f"{node} stairs" if kind == "stairs" and (node, "lift") in ends else node
                landings[code] = node, Room(code, name=kind, type=kind, floor=at.floor, x=at.x, y=at.y)
        return landings

    def _search(self, origin: str, step_free: bool) -> _Reach:
        if origin not in self.plan.spots:
            return _Reach({}, {})
        import networkx

        is_at_a_lift = "lift" in self.plan.links[origin].values()
        second_choice = "stairs" if is_at_a_lift else "lift"

        def cost(start: str, _end: str, link: dict[str, Any]) -> float | None:
            if step_free and link["kind"] == "stairs":
                return None
            cuts_through = start in self.plan.doors and start != origin
            return float(link["cost"] + _THROUGH_A_ROOM * cuts_through + _TIE_BREAK * (link["kind"] == second_choice))

        earlier, in_order_reached = networkx.dijkstra_predecessor_and_distance(self._graph, origin, weight=cost)
        before = {node: earlier[node][0] for node in in_order_reached if node != origin}
        metres = {origin: 0.0}
        for node, previous in before.items():
            metres[node] = metres[previous] + walking_metres(self.plan.spots[previous], self.plan.spots[node])
        return _Reach(before, metres)

    @cached_property
    def _graph(self) -> Any:
        import networkx

        spots = self.plan.spots
        corner = next(iter(spots.values()))
        graph = networkx.Graph()
        graph.add_nodes_from(spots)
        graph.add_edges_from(
            (start, end, {"kind": kind, "cost": _cost(Leg(spots[start], spots[end], kind), corner)})
            for start in spots
            for end, kind in self.plan.links[start].items()
            if start < end
        )
        return graph


def _cost(leg: Leg, corner: Spot) -> float:
    """Its length, tilted by a hair: of equal walks, one that does not zigzag then wins."""
    x, y = (leg.start.x + leg.end.x) / 2 - corner.x, (leg.start.y + leg.end.y) / 2 - corner.y
    tilt = 1e-9 * (x + math.e * y + 1000 * (level(leg.start.floor) or 0.0)) if leg.is_level else 0.0
    return leg.metres * (1 + max(tilt, -0.01))
