"""Directions in a receptionist's words."""

import re

from usher_domain.floors import floor_name, level
from usher_domain.naming import room_name, sentence
from usher_domain.routes import Route, Routes
from usher_domain.steps import Climb, Door, Fork, Step, Turn, Walk, angle, side, steps

_TURNS = {
    Turn.STRAIGHT: "go straight on",
    Turn.BEAR_LEFT: "bear left",
    Turn.BEAR_RIGHT: "bear right",
    Turn.LEFT: "turn left",
    Turn.RIGHT: "turn right",
    Turn.SHARP_LEFT: "turn sharp left",
    Turn.SHARP_RIGHT: "turn sharp right",
    Turn.AROUND: "turn around",
}
_COUNTS = ("first", "second", "third")  # Beyond these people lose count, and get the exact distance.
_SQUARELY, _STRAIGHT_BEHIND = 5, 175  # Degrees.
_PLURAL = re.compile(r"the .*[^\Wsuiac]s")
_FEW_STEPS = 4.5  # Metres.
_WORTH_A_LANDMARK = 10  # Metres.
_LONG_WAY = 50  # Seconds.


def directions(routes: Routes, route: Route) -> str:
    """The way in a few sentences, for somebody who stands at the route's origin."""
    teller = _Teller(routes, route)
    way = steps(routes.plan, route)
    told = [teller.tell(*trio) for trio in zip([None, *way], way, [*way[1:], None], strict=False)]
    if not way or not isinstance(way[-1], Door):
        told.append(teller.arrival_without_a_side(way[-1] if way else None))
    if route.seconds >= _LONG_WAY:
        minutes = round(route.seconds / 60)
        told.append("it takes about " + ("a minute" if minutes == 1 else f"{minutes} minutes"))
    return " ".join(f"{sentence(part)}." for part in told if part)


class _Teller:
    def __init__(self, routes: Routes, route: Route) -> None:
        self._routes = routes
        self._route = route
        self._destination = self._name(route.to)
        self._destination_is = f"{self._destination} {'are' if _PLURAL.fullmatch(self._destination) else 'is'}"

    def tell(self, before: Step | None, step: Step, after: Step | None) -> str:
        if isinstance(step, Climb):
            return _climb(step)
        if isinstance(step, Door):
            return self._door(before, step.fork)
        ending, is_plain_to_see = self._ending(step, after)
        opening = self._opening(before, step)
        distance = _distance(step.metres, is_plain_to_see)
        if step.bends:
            walk = f"follow the corridor for {distance}"
        else:
            walk = f"go straight ahead for {distance}" if before is None and not opening else f"walk {distance}"
        facing = self._facing(step.forks[0]) if before is None else ""
        landmark = self._landmark(step)
        if landmark and ending.startswith(" "):
            landmark += ","
        return facing + opening + walk + landmark + ending

    def arrival_without_a_side(self, last: Step | None) -> str:
        """For lifts and stairs, and for rooms whose door is not on the map."""
        if last is None:
            return f"you are already at {self._destination}"
        if self._route.to in self._routes.landings:
            return ""
        return f"{self._destination_is} " + (f"just by the {_noun(last)}" if isinstance(last, Climb) else "there")

    def _name(self, code: str) -> str:
        return room_name(self._routes.place(code))

    def _mentionable(self, doors: dict[str, float]) -> list[str]:
        """The named ones first."""
        codes = [code for code in doors if not (self._route.step_free and "stair" in self._name(code).lower())]
        return sorted(codes, key=lambda code: not self._routes.place(code).name)

    def _facing(self, fork: Fork) -> str:
        """Left and right mean nothing until the visitor knows which way they are taken to face."""
        for code in self._mentionable(fork.doors):
            if abs(fork.doors[code]) < _SQUARELY:
                return f"facing {self._name(code)}, "
        return "" if self._route.origin == self._routes.start else "facing the way I am, "

    def _opening(self, before: Step | None, walk: Walk) -> str:
        if isinstance(before, Climb):
            return self._way_off_landing(before, walk)
        return _turn_to_begin(walk.forks[0]) if before is None else ""

    def _way_off_landing(self, climb: Climb, walk: Walk) -> str:
        """Nobody knows which way the visitor faces on coming out, so doors have to show the way."""
        landing = walk.forks[0]
        if not landing.others and walk.legs[0].end.node not in self._routes.plan.doors:
            return ""
        for code in self._mentionable(landing.doors):
            hand, *other_hands = (side(angle(way, landing.doors[code])) for way in (landing.taken, *landing.others))
            if hand and hand not in other_hands:
                return f"with {self._name(code)} on your {hand}, "
        for fork in walk.forks[1:]:
            if codes := self._mentionable(fork.doors):
                return f"head towards {self._name(codes[0])} and "
        return f"facing the way you did before the {_noun(climb)}, {_turn_to_begin(landing)}"

    def _landmark(self, walk: Walk) -> str:
        if through := [leg.end.node for leg in walk.legs[:1] if leg.end.node in self._routes.plan.doors]:
            return "" if through == [self._route.to] else f", through {self._name(through[0])}"
        passed = [code for fork in reversed(walk.forks[1:]) for code in self._mentionable(fork.doors)]
        named = [code for code in passed if self._routes.place(code).name]
        return f", past {self._name(named[0])}" if named and walk.metres >= _WORTH_A_LANDMARK else ""

    def _ending(self, walk: Walk, after: Step | None) -> tuple[str, bool]:
        """How the walk ends, and whether that can be told by eye, so that a rough distance will do."""
        if isinstance(after, Climb):
            return ("", False) if after.kind == "corridor" else (f" to the {after.kind}", True)
        if isinstance(after, Door):
            return "", bool(_door_count(walk, after.fork))
        if after is None:
            return (f" to {self._destination}", True) if self._route.to in self._routes.landings else ("", False)
        fork = after.forks[0]
        if after.legs[0].end.node not in self._routes.plan.doors:
            if fork.is_dead_ahead:
                return f" to the end, and {_turn(fork)}", True
            if count := _turning_count(walk, fork):
                return f", and take the {count} {side(fork.taken)}", True
        return f", and {_turn(fork)}", False

    def _door(self, before: Step | None, fork: Fork) -> str:
        if isinstance(before, Climb):
            return self.arrival_without_a_side(before)
        hand = side(fork.taken)
        where = f"on your {hand}" if hand else "straight ahead" if abs(fork.taken) < 90 else "behind you"
        if isinstance(before, Walk):
            count = _door_count(before, fork)
            return f"{self._destination_is} " + (f"the {count} door {where}" if count else where)
        facing = self._facing(fork) if abs(fork.taken) >= _SQUARELY else ""
        return f"{facing and 'when you are '}{facing}{self._destination_is} {where}"


def _turn(fork: Fork) -> str:
    if fork.turn is not None:
        return _TURNS[fork.turn]
    hand, sign = ("left", 1) if fork.taken > 0 else ("right", -1)
    further_out = sum(sign * fork.taken < sign * way < _STRAIGHT_BEHIND for way in fork.others)
    which = f"the {_COUNTS[further_out]} corridor" if further_out < len(_COUNTS) else f"corridor {further_out + 1}"
    return f"take {which} counting from your far {hand}"


def _turn_to_begin(fork: Fork) -> str:
    return "" if fork.turn == Turn.STRAIGHT else f"{_turn(fork)} and "


def _door_count(walk: Walk, last: Fork) -> str:
    hand = side(last.taken)
    passed = [way for fork in walk.forks[1:] for way in fork.doors.values() if side(way) == hand]
    passed += [way for way in last.doors.values() if side(way) == hand and abs(way) > abs(last.taken)]
    return _COUNTS[len(passed)] if hand and len(passed) < len(_COUNTS) else ""


def _turning_count(walk: Walk, last: Fork) -> str:
    hand = side(last.taken)
    if last.turn not in (Turn.LEFT, Turn.RIGHT) or any(side(way) == hand for way in last.others):
        return ""
    passed = sum(side(way) == hand for fork in walk.forks[1:] for way in fork.others)
    return _COUNTS[passed] if passed < len(_COUNTS) else ""


def _distance(metres: float, roughly: bool) -> str:
    if metres < (_FEW_STEPS if roughly else 1.5):
        return "a few steps" if roughly else "a step or two"
    return f"about {5 * round(metres / 5) if roughly and metres >= 15 else round(metres)} metres"


def _noun(climb: Climb) -> str:
    return "ramp" if climb.kind == "corridor" else climb.kind


def _climb(climb: Climb) -> str:
    if climb.from_floor == climb.to_floor:
        return f"take the {_noun(climb)}"
    start, end = level(climb.from_floor), level(climb.to_floor)
    way = "" if start is None or end is None else " up" if end > start else " down"
    return f"take the {_noun(climb)}{way} to {floor_name(climb.to_floor)}"
