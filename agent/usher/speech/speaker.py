"""What the agent has yet to say. The sound card draws on it while later clauses are still being made."""

import threading
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor


class Speaker:
    def __init__(self, clauses: Callable[[str], Iterable[bytes]]) -> None:
        self._clauses = clauses
        self.paused = False  # While a visitor may be speaking.
        self._audio = bytearray()
        self._lock = threading.Lock()
        self._hushes = 0
        self._maker = ThreadPoolExecutor(1, "voice")
        self._making: Future[None] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._making and not self._making.done()) or bool(self._audio)

    def say(self, spoken: str) -> None:
        """Speak after whatever is being said. Returns at once."""
        if self._making and self._making.done():
            self._making.result()  # A voice that has failed must not pass for silence.
        self._making = self._maker.submit(self._make, spoken, self._hushes)

    def hush(self) -> None:
        """Drop all that is unsaid."""
        with self._lock:
            self._hushes += 1
            self._audio.clear()

    def draw(self, size: int) -> bytes:
        """The next `size` bytes to play, with silence when there is nothing to say."""
        if self.paused:
            return bytes(size)
        with self._lock:
            audio = bytes(self._audio[:size])
            del self._audio[:size]
        return audio.ljust(size, b"\0")

    def _make(self, spoken: str, hushes: int) -> None:
        for audio in self._clauses(spoken):
            with self._lock:
                if hushes != self._hushes:
                    return
                self._audio += audio
