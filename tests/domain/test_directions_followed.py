"""A walker who knows nothing but the words, and does just what they say, ends at the right door."""

import cmath
import math
import random
import re

from buildings import RandomBuilding
from usher_domain.directions import directions
from usher_domain.routes import Position, Routes

TURNS = {"bear left": 40, "turn left": 90, "turn sharp left": 140, "turn around": 180, "go straight on": 0}
TURNS |= {word.replace("left", "right"): -degrees for word, degrees in TURNS.items() if "left" in word}
TURN = "|".join([*TURNS, r"take the \w+ corridor counting from your far \w+"])
COUNTS = {"first": 1, "second": 2, "third": 3}
FLOORS = {"basement": "-1", "ground floor": "0", "first floor": "1", "second floor": "2"}
ROOM = r"(?:room|hall) (\d+)"
WALK = re.compile(
    r"(?:facing (?:the way I am|the way you did before the \w+|(?:room|hall) (?P<facing>\d+)), )?"
    r"(?:with (?:room|hall) (?P<beside>\d+) on your (?P<hand>\w+), |head towards (?:room|hall) (?P<towards>\d+) and )?"
    rf"(?:(?P<first_turn>{TURN}) and )?"
    r"(?:go straight ahead for|follow the corridor for|walk) (?:about (?P<metres>\d+) metres|a few steps)"
    r"(?:, past hall (?P<past>\d+),?)?(?: to the (?P<to>end|stairs|lift))?"
    rf"(?:,? and (?:take the (?P<count>\w+) (?P<side>\w+)|(?P<turn>{TURN})))?",
    re.IGNORECASE,
)
CLIMB = re.compile(r"take the (stairs|lift) (up|down) to the (.+)")
DOOR = re.compile(
    rf"(?:when you are facing .+, )?{ROOM} is (?:the (\w+) door )?(on your \w+|straight ahead|behind you|just by .+)"
)


class Walker:
    def __init__(self, building, position):
        self.building, self.node, self.heading = building, position.node, position.heading
        self.came_from = self.next = None

    def follow(self, text):
        """The door that the text leads to."""
        sentences = [part for part in text.lower().removesuffix(".").split(". ") if not part.startswith("it takes")]
        door = DOOR.fullmatch(sentences.pop())
        for number, sentence in enumerate(sentences, start=1):
            if climb := CLIMB.fullmatch(sentence):
                self.climb(*climb.groups())
            elif (walk := WALK.fullmatch(sentence)) and number == len(sentences) and door[2]:
                return self.count_doors(walk, COUNTS[door[2]], door[3])
            else:
                self.walk(walk)
        seen = self.building.doors[self.node]
        if door[3].startswith("just by"):
            return door[1] if door[1] in seen else None
        (code,) = [code for code in seen if door[3].endswith(self.where(code))]
        return code

    def climb(self, kind, way, floor):
        assert self.building.shafts[self.node] == kind
        here, place = self.node.split(":")
        assert (int(FLOORS[floor]) > int(here)) == (way == "up")
        self.node, self.came_from, self.next = f"{FLOORS[floor]}:{place}", None, None

    def walk(self, said):
        metres = int(said["metres"] or 3)
        walked, passed, turnings = 0, [], 0
        for walked in self.paces(said):
            ways = self.ways()
            sideways = [way for way in ways if self.where(way) == said["side"]]
            turnings += len(sideways) if len(ways) > 1 else 0
            if said["count"]:
                is_there = turnings >= COUNTS[said["count"]]
            elif said["to"] == "end":
                is_there = all(abs(self.angle(way)) >= 50 for way in ways)
            elif said["to"]:
                is_there = self.building.shafts.get(self.node) == said["to"]
            else:
                is_there = abs(walked - metres) <= 0.51
            if is_there:
                break
            passed += self.building.doors[self.node]
        assert abs(walked - metres) <= 2.51
        assert said["past"] in [None, *passed]
        if said["count"]:
            (self.next,) = sideways
        else:
            self.next = self.choose(said["turn"]) if said["turn"] else None

    def count_doors(self, said, count, where):
        seen = []
        for walked in self.paces(said):
            seen += [code for code in self.building.doors[self.node] if where.endswith(self.where(code))]
            if len(seen) >= count:
                assert abs(walked - int(said["metres"] or 3)) <= 2.51
                return seen[count - 1]
        return None

    def paces(self, said):
        """Goes on as straight as can be, and gives the metres walked at each place."""
        way, walked = self.next or self.first_way(said), 0
        while way:
            step = self.vector(way)
            walked += abs(step)
            self.came_from, self.node, self.heading = self.node, way, math.degrees(cmath.phase(step))
            yield walked
            way = self.closest(0)
            if way and abs(self.angle(way)) >= 50:
                return

    def first_way(self, said):
        ways = self.ways()
        if said["facing"]:
            assert self.where(said["facing"]) == "ahead"
        if said["beside"]:
            assert said["beside"] in self.building.doors[self.node]
            door = self.vector(said["beside"])
            ways = [way for way in ways if where(math.degrees(cmath.phase(door / self.vector(way)))) == said["hand"]]
        elif said["towards"]:
            ways = [way for way in ways if said["towards"] in self.doors_along(way)]
        elif said["first_turn"] or re.match("facing|go straight|follow", said[0]):
            return self.choose(said["first_turn"] or "go straight on")
        (way,) = ways
        return way

    def doors_along(self, way):
        scout = Walker(self.building, Position(self.node, self.heading))
        scout.next = way
        return [code for _ in scout.paces(None) for code in self.building.doors[scout.node]]

    def ways(self):
        return [way for way in self.building.ways[self.node] if way != self.came_from]

    def choose(self, turn):
        if turn in TURNS:
            return self.closest(TURNS[turn])
        ways = [way for way in self.ways() if abs(self.angle(way)) < 175]
        return sorted(ways, key=self.angle, reverse=turn.endswith("left"))[COUNTS[turn.split()[2]] - 1]

    def closest(self, degrees):
        return min(self.ways(), key=lambda way: abs((self.angle(way) - degrees + 180) % 360 - 180), default=None)

    def vector(self, node):
        return self.building.at[node][1] - self.building.at[self.node][1]

    def angle(self, node):
        return math.degrees(cmath.phase(self.vector(node) / cmath.rect(1, math.radians(self.heading))))

    def where(self, node):
        return where(self.angle(node))


def where(degrees):
    if 25 <= abs(degrees) <= 155:
        return "left" if degrees > 0 else "right"
    return "ahead" if abs(degrees) < 90 else "behind you"


def walks_in(seed):
    """The building, and some ways through it with their directions."""
    building, chance = RandomBuilding(seed), random.Random(seed)
    routes = Routes(building.site)
    for _ in range(4):
        origin = Position(chance.choice(list(building.site.waypoints)), chance.uniform(0, 360))
        step_free = chance.random() < 0.5
        for code in chance.choices(list(building.site.rooms), k=8):
            if route := routes.route(origin, code, step_free):
                yield building, route, directions(routes, route)


def test_following_the_words_ends_at_the_right_door():
    followed = 0
    for seed in [*range(150), 219, 441, 461, 575, 692]:  # The last few have forks that are hard to put into words.
        for building, route, text in walks_in(seed):
            assert Walker(building, route.origin).follow(text) == route.to, (seed, text)
            assert not (route.step_free and "stair" in text)
            followed += 1
    assert followed > 4000
