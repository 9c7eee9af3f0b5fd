"""Buildings for tests of way-finding: one small enough to picture, and random ones."""

import cmath
import math
import random
from collections import defaultdict
from dataclasses import replace
from itertools import pairwise, product

from usher_domain.building import Passage, Room, Site, Waypoint


def small_site(**changes):
    """Two floors alike. The start is 0a, facing east; the stairs are at b and the lift is at d.

                 n-- x3
        x1       |
    a----b-------c-------d
                         x2
    """
    points = {"a": (0, 0), "b": (6, 0), "c": (18, 0), "d": (30, 0), "n": (18, 12)}
    doors = {"1": ("b", 6, 1.5), "2": ("d", 30, -1.5), "3": ("n", 19.5, 12)}
    names = {"01": "Reception", "02": "Cafe", "11": "Library"}
    waypoints, rooms, passages = {}, {}, [Passage("0b", "1b", "stairs"), Passage("0d", "1d", "lift")]
    for floor in "01":
        waypoints |= {floor + id: Waypoint(floor + id, floor, x, y) for id, (x, y) in points.items()}
        passages += [Passage(floor + start, floor + end) for start, end in ("ab", "bc", "cd", "cn")]
        for number, (waypoint, x, y) in doors.items():
            code = floor + number
            rooms[code] = Room(code, names.get(code, ""), floor=floor, x=x, y=y)
            passages.append(Passage(floor + waypoint, code))
    return replace(Site("Small", (), rooms, waypoints, tuple(passages), start="0a"), **changes)


class Clock:
    """Stands still until a test moves it."""

    now = 0.0

    def __call__(self):
        return self.now


def without(site, kind):
    return replace(site, passages=tuple(passage for passage in site.passages if passage.kind != kind))


class RandomBuilding:
    """A crooked grid with gaps and diagonals, turned any way, with doors drawn carefully or carelessly.

    Beside its `site` it holds the building as a visitor finds it, which owes nothing to the code under test.
    """

    def __init__(self, seed):
        self.at = {}  # (floor, x + yj) by node. A node's name is its floor, a colon and its place.
        self.ways, self.doors, self.shafts = defaultdict(list), defaultdict(list), {}
        self._rooms, self._waypoints, self._passages = {}, {}, []
        self._chance = chance = random.Random(seed)
        turned = cmath.rect(1, chance.choice([0, chance.uniform(0, math.tau)]))
        crooked = chance.choice([0, 0, 2.5])
        self._grid = {
            (column, row): (complex(18 * column, 15 * row) + cmath.rect(crooked, chance.uniform(0, math.tau))) * turned
            for column, row in product(range(chance.randint(2, 6)), range(chance.randint(1, 4)))
        }
        floors = [str(number) for number in range(chance.choice([-1, 0]), chance.randint(1, 3))]
        for floor, (column, row) in product(floors, self._grid):
            for step, likelihood in [((1, 0), 0.8), ((0, 1), 0.7), ((1, 1), 0.12)]:
                other = (column + step[0], row + step[1])
                if other in self._grid and (chance.random() < likelihood or (row, step) == (0, (1, 0))):
                    self._corridor(floor, (column, row), other)
        for place, kind in zip(chance.sample(list(self._grid), 2), ("stairs", "lift"), strict=True):
            nodes = [self._waypoint(floor, place, self._grid[place]) for floor in floors]
            self.shafts |= dict.fromkeys(nodes, kind)
            self._passages += [Passage(*ends, kind) for ends in pairwise(nodes)]
        for node in [node for node, ways in self.ways.items() if len(ways) == 1]:
            (floor, point), (_, before) = self.at[node], self.at[self.ways[node][0]]
            self._passages.append(Passage(node, self._room(node, 2 * (point - before) / abs(point - before))))
        self.site = Site(
            "", (), self._rooms, self._waypoints, tuple(self._passages), "0:(0, 0)", chance.uniform(0, 360)
        )

    def _waypoint(self, floor, place, point, listed=True):
        node = f"{floor}:{place}"
        self.at[node] = floor, point
        if listed:
            self._waypoints[node] = Waypoint(node, floor, point.real, point.imag)
        return node

    def _room(self, doorstep, offset):
        code = str(100 + len(self._rooms))
        floor, point = self.at[code] = self.at[doorstep][0], self.at[doorstep][1] + offset
        name = f"Hall {code}" if self._chance.random() < 0.3 else ""
        self._rooms[code] = Room(code, name, floor=floor, x=point.real, y=point.imag)
        self.doors[doorstep].append(code)
        return code

    def _corridor(self, floor, one, other):
        chance, start, end = self._chance, self._grid[one], self._grid[other]
        nodes = [self._waypoint(floor, one, start)]
        is_careful = chance.random() < 0.7  # Otherwise doors are linked to the corridor's end, however far that is.
        shares = (0.3, 0.5, 0.7) if is_careful else (0.43, 0.57)  # Near a sharp corner, no map could tell which wall.
        for share in [share for share in shares if chance.random() < 0.5]:
            nodes.append(self._waypoint(floor, (one, other, share), start + share * (end - start), is_careful))
            for hand in chance.choice([[1j], [-1j], [1j, -1j]]):
                code = self._room(nodes[-1], 1.5 * hand * (end - start) / abs(end - start))
                linked_to = nodes[-1] if is_careful else f"{floor}:{chance.choice([one, other])}"
                self._passages.append(Passage(linked_to, code))
        nodes.append(self._waypoint(floor, other, end))
        self._passages += [Passage(*ends) for ends in pairwise(node for node in nodes if node in self._waypoints)]
        for near, far in pairwise(nodes):
            self.ways[near].append(far)
            self.ways[far].append(near)
