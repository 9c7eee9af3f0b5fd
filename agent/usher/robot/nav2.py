"""A ROS 2 robot that navigates with Nav2."""

import atexit
import signal
import sys
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from usher.robot.base import Status, position_in, up_to_the_door
from usher.robot.goals import Goal, Goals
from usher.robot.poses import Pose, from_message, to_message
from usher.turn import Event
from usher_domain.plan import Spot
from usher_domain.routes import Position, Routes


@dataclass(frozen=True)
class _Trip:
    destination: str | None  # None for the drive home.
    step_free: bool
    end: Position
    pose: Pose
    metres: float
    metres_beyond: float  # What the visitor has left to walk alone, from the lift.


class Nav2Robot:
    """It is taken to stand at the site's start until Nav2 first reports where it is."""

    def __init__(self, url: str, routes: Routes, clock: Callable[[], float]) -> None:
        self._routes = routes
        self._position = routes.start
        self._reported: Pose | None = None  # Newer than `_position`, if there is one.
        self._trip: _Trip | None = None
        self._is_home = True
        self._outcomes: list[Event] = []
        self._goals = Goals(url, clock)
        atexit.register(self.close)
        _exit_in_good_order_on_signals()

    def can_reach(self, room: str, step_free: bool) -> bool:
        return self._goals.linked and self._plan(room, step_free) is not None

    def go(self, room: str, *, step_free: bool) -> None:
        trip = self._plan(room, step_free)
        with self._goals.lock:
            self._goals.cancel()
            self._outcomes = [] if trip else [Event.BLOCKED]
            if trip:
                self._set_off(trip)

    def cancel(self) -> None:
        with self._goals.lock:
            self._goals.cancel()

    def status(self) -> Status:
        with self._goals.lock:
            standing, goal, trip = self._standing(), self._goals.wanted, self._trip
            if not (goal and trip):
                return replace(standing, moving=self._goals.is_overrunning)
            left = (goal.metres_left or trip.metres) + trip.metres_beyond
            return replace(standing, destination=trip.destination, moving=True, metres_left=left)

    def outcomes(self) -> list[Event]:
        with self._goals.lock:
            outcomes, self._outcomes = self._outcomes, []
            return outcomes

    def go_home(self) -> None:
        trip = None if self._is_home else self._plan_way_home()
        with self._goals.lock:
            self._outcomes = []
            if self._goals.wanted and trip and self._trip and self._trip.destination is None:
                return
            self._goals.cancel()
            if trip:
                self._set_off(trip)

    def reset(self) -> None:
        self.go_home()

    def use(self, routes: Routes) -> None:
        with self._goals.lock:
            self._position = routes.start if self._is_home else position_in(routes, self._standing())
            self._routes = routes
            goal, trip = self._goals.wanted, self._trip
        if goal and trip and trip.destination is not None:
            new = self._plan(trip.destination, trip.step_free)
            if new is None or to_message(new.pose, routes.site.robot_map) != goal.pose:
                self.go(trip.destination, step_free=trip.step_free)

    def close(self) -> None:
        atexit.unregister(self.close)
        with self._goals.lock:
            self._goals.close()

    def _standing(self) -> Status:
        plan = self._routes.plan
        if pose := self._reported:
            spot = plan.closest(Spot("", pose.floor, pose.x, pose.y))
            position = Position(spot.node if spot else self._position.node, pose.heading)
            return Status(position, floor=pose.floor, x=pose.x, y=pose.y)
        return Status.at(self._position, self._routes)

    def _plan(self, room: str, step_free: bool) -> _Trip | None:
        """Wheels take no stairs: it leads to the lift, or to the stairs where there is no other way."""
        here = self.status().position
        route = self._routes.route(here, room, True) or self._routes.route(here, room, step_free)
        if route is None:
            return None
        rides_lifts = self._routes.site.robot_map.changes_floors
        drivable = [leg.is_level or (rides_lifts and leg.kind != "stairs") for leg in route.legs]
        if all(drivable):
            (driven, end), beyond = up_to_the_door(self._routes, route), 0.0
        else:
            driven = route.first(drivable.index(False))
            end, beyond = route.position_after(len(driven.legs)), route.metres - driven.metres
        spot = driven.spots[-1]
        return _Trip(room, step_free, end, Pose(spot.floor, spot.x, spot.y, end.heading), driven.metres, beyond)

    def _plan_way_home(self) -> _Trip | None:
        home = self._routes.start
        trip = self._plan(home.node, True)
        if trip is None or trip.metres_beyond:
            return None
        return replace(trip, destination=None, end=home, pose=replace(trip.pose, heading=home.heading))

    def _set_off(self, trip: _Trip) -> None:
        self._trip, self._is_home = trip, False
        message = to_message(trip.pose, self._routes.site.robot_map)
        self._goals.pursue(Goal(message, self._on_feedback, partial(self._on_end, trip)))

    def _on_feedback(self, feedback: Mapping[str, Any]) -> None:
        floor = self._reported.floor if self._reported else self._routes.floor_of(self._position.node)
        self._reported = (
            from_message(feedback.get("current_pose"), self._routes.site.robot_map, floor) or self._reported
        )

    def _on_end(self, trip: _Trip, event: Event) -> None:
        is_latest = trip is self._trip
        if event == Event.ARRIVED and is_latest:
            self._position, self._reported, self._is_home = trip.end, None, trip.destination is None
        if is_latest and self._goals.wanted and trip.destination is not None:
            self._outcomes.append(Event.REACHED_LIFT if event == Event.ARRIVED and trip.metres_beyond else event)


def _exit_in_good_order_on_signals() -> None:
    """Left alone, these signals end Python on the spot, and the robot would drive on."""
    if threading.current_thread() is threading.main_thread():
        for number in signal.Signals:
            if number.name in ("SIGTERM", "SIGHUP") and signal.getsignal(number) == signal.SIG_DFL:
                signal.signal(number, lambda received, _: sys.exit(128 + received))
