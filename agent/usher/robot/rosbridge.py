"""Nav2's NavigateToPose action, over a rosbridge link that mends itself."""

import logging
from collections.abc import Callable, Mapping
from typing import Any

import roslibpy
from roslibpy.core import GoalStatus, RosTimeoutError

from usher_domain.errors import UsherError

ACTION = "/navigate_to_pose"
CONNECT_SECONDS = 5.0
PING_SECONDS = 2.0  # Pings find a link that went dead without closing, as Wi-Fi does.
_MOST_RETRY_SECONDS = 3.0

# It logs a traceback for each message that it does not know, such as rosbridge's own `status`.
logging.getLogger("roslibpy").setLevel(logging.CRITICAL)


class _Ros(roslibpy.Ros):
    def connect(self) -> None:
        """The constructor connects, so the options have to be set here."""
        self.factory.maxDelay = _MOST_RETRY_SECONDS
        self.factory.setProtocolOptions(autoPingInterval=PING_SECONDS, autoPingTimeout=2 * PING_SECONDS)
        super().connect()


class Rosbridge:
    """Callbacks come on roslibpy's thread."""

    def __init__(self, url: str, on_link: Callable[[bool], None]) -> None:
        self._url = url
        self._on_link = on_link
        self._ros = _Ros(url)
        self._action = roslibpy.ActionClient(self._ros, ACTION, "nav2_msgs/action/NavigateToPose")

    def open(self) -> None:
        self._ros.on("close", lambda _: self._on_link(False))
        try:
            self._ros.run(CONNECT_SECONDS)
        except RosTimeoutError:
            self.close()
            raise UsherError(
                f"No rosbridge server answers at {self._url}. Start rosbridge_websocket on the robot, "
                "or leave out --robot for the simulated one."
            ) from None
        self._ros.on("ready", lambda _: self._on_link(True))
        self._on_link(True)

    def send(
        self, pose: dict[str, Any], on_feedback: Callable[[Mapping[str, Any]], None], on_result: Callable[[bool], None]
    ) -> str:
        """The goal's id. `on_result` learns whether the robot arrived, which only the status tells."""
        goal_id: str = self._action.send_goal(
            roslibpy.Goal({"pose": pose}),
            lambda result: on_result(result["status"] == GoalStatus.SUCCEEDED),
            on_feedback,
            lambda _: on_result(False),
        )
        self._action.wait_results.clear()  # It keeps an entry for each goal, for blocking waits that we never make.
        return goal_id

    def cancel(self, goal_id: str) -> None:
        self._action.cancel_goal(goal_id)

    def cancel_all(self) -> None:
        """For goals sent over an earlier connection, whose ids rosbridge may have forgotten."""
        service = roslibpy.Service(self._ros, f"{ACTION}/_action/cancel_goal", "action_msgs/srv/CancelGoal")
        service.call(roslibpy.ServiceRequest(), lambda _: None)  # An empty request stands for every goal.

    def later(self, seconds: float, call: Callable[[], None]) -> None:
        self._ros.call_later(seconds, call)

    def close(self) -> None:
        self.later(0, self._hang_up)

    def _hang_up(self) -> None:
        self._ros.factory.stopTrying()
        self._ros.on_ready(self._ros.close, run_in_thread=False)
