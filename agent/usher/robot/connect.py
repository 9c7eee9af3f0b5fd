"""Chooses the robot."""

import re
import time
from collections.abc import Callable
from importlib.util import find_spec

from usher.robot.base import Robot
from usher.robot.simulated import SimulatedRobot
from usher_domain.errors import UsherError
from usher_domain.routes import Routes

_ADDRESS = re.compile(r"wss?://(?:[\w.-]+|\[[0-9a-fA-F:]+\]):(?P<port>\d{1,5})(?:/[^\s#]*)?", re.ASCII)


def connect_robot(url: str | None, routes: Routes, clock: Callable[[], float] = time.monotonic) -> Robot:
    """The robot behind the rosbridge server at `url`, or else the simulated one."""
    if url is None:
        return SimulatedRobot(routes, clock)
    address = _ADDRESS.fullmatch(url)
    if not address or not 0 < int(address["port"]) < 2**16:
        raise UsherError(f"{url!r} is not a rosbridge address. Write --robot ws://HOST:PORT; the usual port is 9090.")
    if find_spec("roslibpy") is None:
        raise UsherError("--robot needs roslibpy. In Usher's folder, run: pip install '.[ros]'")
    from usher.robot.nav2 import Nav2Robot

    return Nav2Robot(url, routes, clock)
