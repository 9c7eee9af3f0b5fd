"""Sees goals through on a link that acknowledges nothing: every wait has an end, and a cancel is repeated."""

import logging
import math
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from usher.robot.rosbridge import Rosbridge
from usher.turn import Event

SILENT_SECONDS = 10.0  # Nav2 sends feedback many times a second.
STUCK_SECONDS = 120.0  # Long enough for Nav2's own recoveries, or to wait for a lift.
CANCEL_SECONDS = 2.0  # How long a new goal, or leaving the program, waits for the old goal to end.
_INSIST_SECONDS = 30.0
_TICK_SECONDS = 0.25
_HEADWAY = 0.25  # Metres.


@dataclass(eq=False)
class Goal:
    pose: dict[str, Any]
    on_feedback: Callable[[Mapping[str, Any]], None]
    on_end: Callable[[Event], None]  # Also if it was cancelled, as the robot may have arrived all the same.
    id: str = ""  # Empty until it is sent.
    asked_at: float = 0.0
    heard_at: float = 0.0
    moved_at: float = 0.0
    cancelled_at: float = math.inf
    metres_left: float | None = None
    metres_left_when_moved: float = math.inf


class Goals:
    """At most one goal is wanted. Callers hold `lock`, and callbacks are made with it held."""

    def __init__(self, url: str, clock: Callable[[], float]) -> None:
        self.lock = threading.Condition()
        self.linked = False
        self.wanted: Goal | None = None
        self._unwanted: dict[Goal, float] = {}  # Cancelled but not known to have ended, and until when to insist.
        self._clock = clock
        self._closed = False
        self._bridge = Rosbridge(url, self._on_link)
        self._bridge.open()
        self._tick()

    @property
    def is_overrunning(self) -> bool:
        """Whether the robot drives on although it was told to stop."""
        recently = self._clock() - CANCEL_SECONDS
        return self.linked and any(goal.heard_at > max(goal.cancelled_at, recently) for goal in self._unwanted)

    def pursue(self, goal: Goal) -> None:
        self.cancel()
        goal.asked_at = self._clock()
        self.wanted = goal
        self._advance()

    def cancel(self) -> None:
        goal, self.wanted = self.wanted, None
        if goal and goal.id:
            goal.cancelled_at = self._clock()
            self._unwanted[goal] = goal.cancelled_at + _INSIST_SECONDS
        self._insist()

    def close(self) -> None:
        if self._closed:
            return
        self.cancel()
        if not self.lock.wait_for(lambda: not self._unwanted, CANCEL_SECONDS):
            logging.getLogger(__name__).warning("The robot did not confirm that it has stopped. Check it.")
        self._closed, self.linked = True, False
        self._bridge.close()

    def _tick(self) -> None:
        with self.lock:
            if not self._closed:
                self._bridge.later(_TICK_SECONDS, self._tick)
                self._insist()
                self._advance()

    def _insist(self) -> None:
        """rosbridge drops a cancel that comes before Nav2 has accepted the goal."""
        if self.linked:
            now = self._clock()
            self._unwanted = {
                goal: until
                for goal, until in self._unwanted.items()
                if now < max(until, goal.heard_at + CANCEL_SECONDS)
            }
            for goal in self._unwanted:
                self._bridge.cancel(goal.id)

    def _advance(self) -> None:
        goal, now = self.wanted, self._clock()
        if goal is None:
            return
        if not self.linked or (goal.id and now - goal.heard_at > SILENT_SECONDS):
            self._give_up(goal, Event.LINK_LOST)
        elif goal.id and now - goal.moved_at > STUCK_SECONDS:
            self._give_up(goal, Event.BLOCKED)
        elif not goal.id and (not self._unwanted or now - goal.asked_at > CANCEL_SECONDS):
            goal.heard_at = goal.moved_at = now
            goal.id = self._bridge.send(goal.pose, partial(self._on_feedback, goal), partial(self._on_result, goal))

    def _give_up(self, goal: Goal, event: Event) -> None:
        goal.on_end(event)
        self.cancel()

    def _on_link(self, linked: bool) -> None:
        with self.lock:
            self.linked = linked and not self._closed
            if self.linked and self._unwanted:
                self._unwanted = dict.fromkeys(self._unwanted, self._clock() + CANCEL_SECONDS)
                self._insist()
                self._bridge.cancel_all()
            self._advance()

    def _on_feedback(self, goal: Goal, feedback: Mapping[str, Any]) -> None:
        with self.lock:
            goal.heard_at = self._clock()
            left = feedback.get("distance_remaining")
            if isinstance(left, int | float) and 0 < left < math.inf:  # It is 0 until Nav2 has planned a path.
                goal.metres_left = left
                if abs(left - goal.metres_left_when_moved) > _HEADWAY:
                    goal.moved_at, goal.metres_left_when_moved = goal.heard_at, left
            goal.on_feedback(feedback)

    def _on_result(self, goal: Goal, arrived: bool) -> None:
        with self.lock:
            goal.on_end(Event.ARRIVED if arrived else Event.BLOCKED)
            if goal is self.wanted:
                self.wanted = None
            self._unwanted.pop(goal, None)
            self.lock.notify_all()
            self._advance()
