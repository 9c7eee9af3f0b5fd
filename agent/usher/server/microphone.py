"""One page's microphone: turns its taps and audio into what was heard, without holding up its other messages."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING

from usher.reflex import says_stop
from usher.server.speech import Speech
from usher.server.visitors import Visitor
from usher.turn import Hypotheses
from usher_domain.errors import UsherError

if TYPE_CHECKING:
    from usher.speech.listener import Final, Interim, Listener

_BYTES_A_SECOND = 32_000
LONGEST_AUDIO_SECONDS = 30  # After one tap, and waiting to be decoded.
_PATIENCE_SECONDS = 8

log = logging.getLogger("usher")


class Tap(Enum):
    LISTEN = "listen"
    DONE = "done"
    CANCEL = "cancel"


@dataclass(frozen=True)
class Closed:
    """The microphone need not stream any more, for this reason if there is no turn to show for it."""

    notice: str = ""


_UNHEARD = Closed("I didn't hear anything. Tap and try again, or type.")


class Microphone:
    """After a tap it hears one turn. With no tap it hears only a stop, and only while the robot moves."""

    def __init__(
        self, speech: Speech, visitor: Visitor, tell: Callable[[str | Hypotheses | Closed], Awaitable[None]]
    ) -> None:
        self._speech, self._visitor, self._tell = speech, visitor, tell
        self._waiting: asyncio.Queue[bytes | Tap] = asyncio.Queue()
        self._backlog = 0
        self._listener: Listener | None = None
        self._since_tap: int | None = None  # Bytes.

    def put(self, item: bytes | Tap) -> bool:
        """False if audio comes faster than anybody speaks."""
        self._backlog += _weight(item)
        self._waiting.put_nowait(item)
        return self._backlog <= LONGEST_AUDIO_SECONDS * _BYTES_A_SECOND

    async def run(self) -> None:
        while True:
            item = await self._waiting.get()
            self._backlog -= _weight(item)
            try:
                await (self._tapped(item) if isinstance(item, Tap) else self._hear(item))
            except Exception as error:  # The page must go on without speech: it may be showing Stop.
                log.error("%s", error, exc_info=not isinstance(error, UsherError))
                self._listener = None
                await self._close(Closed("I can't listen just now. Please type your question."))

    async def _tapped(self, tap: Tap) -> None:
        was_open, self._since_tap = self._since_tap is not None, None
        results = await self._speech.decode(self._listener.flush) if self._listener else []
        if tap is Tap.LISTEN:
            await self._open()
        elif tap is Tap.DONE and was_open:
            self._since_tap = 0
            await self._pass_on(results)
            await self._close(_UNHEARD)

    async def _open(self) -> None:
        self._since_tap = 0
        recogniser = await self._speech.recogniser()
        self._speech.warm_voice()

        def make() -> "Listener":
            from usher.speech.listener import Listener

            return Listener(recogniser, lambda text: self._visitor.conversation.is_complete(text))

        self._listener = self._listener or await self._speech.decode(make)
        self._listener.recogniser = recogniser

    async def _hear(self, audio: bytes) -> None:
        listener, expectation = self._listener, self._visitor.conversation.expectation
        if listener is None or (self._since_tap is None and not expectation.moving):
            return
        await self._pass_on(await self._speech.decode(lambda: listener.feed(audio, expectation)))
        if self._since_tap is not None:
            self._visitor.touch()
            self._since_tap += len(audio)
            if self._since_tap > _BYTES_A_SECOND * (LONGEST_AUDIO_SECONDS if listener.in_turn else _PATIENCE_SECONDS):
                await self._tapped(Tap.DONE)

    async def _pass_on(self, results: "list[Interim | Final]") -> None:
        from usher.speech.listener import Final

        for result in results:
            if not isinstance(result, Final):
                if self._since_tap is not None:
                    await self._tell(result.text)
            elif self._since_tap is not None or says_stop(result.hypotheses.text):
                await self._tell(result.hypotheses)
                await self._close(Closed())

    async def _close(self, closed: Closed) -> None:
        if self._since_tap is not None:
            self._since_tap = None
            await self._tell(closed)


def _weight(item: bytes | Tap) -> int:
    """Even an empty message counts, so that their number is bounded too."""
    return max(1024, len(item) if isinstance(item, bytes) else 0)
