"""A loopback server that speaks the action part of the rosbridge v2 protocol, as its specification gives it."""

import json
import socket
import threading
import time
from contextlib import suppress

from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

SUCCEEDED, CANCELED, ABORTED = 4, 5, 6


def eventually(condition, seconds=20):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return value


class StandIn:
    """It acknowledges nothing. A test plays Nav2 by calling `feedback` and `finish`."""

    def __init__(self):
        self.received = []
        self.honours_cancels = True
        self._active = {}
        self._server = serve(self._talk, "127.0.0.1", 0)
        self.url = f"ws://127.0.0.1:{self._server.socket.getsockname()[1]}"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def close(self):
        self._server.shutdown()

    def messages(self, op):
        return [message for message in self.received if message["op"] == op]

    def goal(self, number=1):
        """Waits for the goal with that number."""
        return eventually(lambda: self.messages("send_action_goal")[number - 1 :])[0]

    def cancels(self, goal):
        return sum(message["id"] == goal["id"] for message in self.messages("cancel_action_goal"))

    def feedback(self, goal, x, y, metres_left, frame="map"):
        pose = {"position": {"x": x, "y": y, "z": 0.0}, "orientation": {"x": 0.0, "y": 0.0, "z": 0.0, "w": 1.0}}
        values = {"current_pose": {"header": {"frame_id": frame}, "pose": pose}, "distance_remaining": metres_left}
        self.reply(goal, op="action_feedback", values=values)

    def finish(self, goal, status):
        """`result` is true whatever the status: it says only that the call went through."""
        self.reply(goal, op="action_result", values={}, status=status, result=True)
        self._active.pop(goal["id"], None)

    def reply(self, goal, **fields):
        self._connection.send(json.dumps({"id": goal["id"], "action": goal["action"], **fields}))

    def drop(self):
        """Cut the connection with no closing handshake. The robot drives on, and its goal's id is forgotten."""
        self._active.clear()
        self._connection.socket.shutdown(socket.SHUT_RDWR)

    def go_dead(self):
        """Leave the connection open, and answer not even a ping."""
        self._active.clear()
        self._connection.protocol.send_frame = lambda frame: None

    def _talk(self, connection):
        self._connection = connection
        with suppress(ConnectionClosed):
            for text in connection:
                self._take(json.loads(text))

    def _take(self, message):
        if message["op"] == "send_action_goal":
            self._active[message["id"]] = message
        self.received.append(message)
        if message["op"] == "cancel_action_goal" and self.honours_cancels and message["id"] in self._active:
            self.finish(self._active[message["id"]], CANCELED)
