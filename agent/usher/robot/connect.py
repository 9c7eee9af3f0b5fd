"""Chooses the robot."""

import time
from collections.abc import Callable

from usher.robot.base import Robot
from usher.robot.simulated import SimulatedRobot
from usher_domain.errors import UsherError
from usher_domain.routes import Routes


def connect_robot(url: str | None, routes: Routes, clock: Callable[[], float] = time.monotonic) -> Robot:
    """The robot behind the rosbridge server at `url`, or else the simulated one."""
    if url is None:
        return SimulatedRobot(routes, clock)
    raise UsherError("Only the simulated robot is available. Leave out --robot.")
