"""Times turns over Rasa's REST channel, one after another on one kept-alive loopback connection."""

import json
import time
from collections.abc import Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from http import HTTPStatus
from http.client import HTTPConnection
from statistics import quantiles
from typing import Any, Self

from usher_domain.errors import UsherError

_TURNS_A_VISIT = 4


@dataclass(frozen=True)
class Spread:
    """In milliseconds."""

    median: float
    p95: float

    @classmethod
    def of(cls, seconds: Sequence[float]) -> Self:
        cuts = quantiles(seconds, n=20, method="inclusive")
        return cls(1000 * cuts[9], 1000 * cuts[18])


@dataclass(frozen=True)
class Timed:
    seconds: float
    reply: str


class Client(HTTPConnection):
    def __init__(self, port: int) -> None:
        super().__init__("127.0.0.1", port, timeout=300)

    def post(self, path: str, **body: str) -> Any:
        self.request("POST", path, json.dumps(body).encode(), {"Content-Type": "application/json"})
        response = self.getresponse()
        content = response.read()
        if response.status != HTTPStatus.OK:
            raise UsherError(f"POST {path} with {body} gave {response.status}: {content[:200]!r}")
        return json.loads(content)

    def say(self, sender: str, message: str) -> Timed:
        began = time.perf_counter()
        answer = self.post("/webhooks/rest/webhook", sender=sender, message=message)
        return Timed(time.perf_counter() - began, " ".join(one["text"] for one in answer if "text" in one))

    def converse(self, visitors: str, messages: Iterable[str]) -> list[Timed]:
        """A new sender every few turns, as at a kiosk."""
        return [self.say(f"{visitors} {at // _TURNS_A_VISIT}", message) for at, message in enumerate(messages)]


def is_up(port: int, path: str) -> bool:
    with closing(Client(port)) as client:
        try:
            client.request("GET", path)
            return client.getresponse().status == HTTPStatus.OK
        except ConnectionError:
            return False
