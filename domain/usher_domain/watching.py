"""Keeps something that is read from a site's folder up to date with it."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

from usher_domain.errors import UsherError

T = TypeVar("T")

_PATTERNS = ("*.*", "nlu/*", "stories/*", "actions/*")
_SUFFIXES = {".csv", ".xlsx", ".yml", ".yaml", ".py"}
_LOOK_EVERY = 0.25  # Seconds.
_SETTLES_IN = 0.4  # A file changed more recently than this may still be being written.

log = logging.getLogger("usher")


class Watched(Generic[T]):
    def __init__(self, folder: Path, read: Callable[[], T]) -> None:
        self._folder, self._read = folder, read
        self._seen = self._files()
        self._looked = time.monotonic()
        self._reading = threading.Lock()
        self.current = read()

    def refresh(self, *, at_once: bool = False) -> bool:
        """Read again if a file changed, and say whether that happened. A broken edit leaves the last good version."""
        if (time.monotonic() - self._looked < _LOOK_EVERY and not at_once) or not self._reading.acquire(blocking=False):
            return False
        try:
            self._looked = time.monotonic()
            files = self._files()
            settling = any(0 <= time.time() - changed < _SETTLES_IN for changed, _ in files.values())
            if files == self._seen or (settling and not at_once):
                return False
            self._seen = files
            fresh = self._read()
            if self._files() != files:  # Written to while it was read; the next look reads it again.
                return False
            self.current = fresh
        except UsherError as error:
            log.error("%s The last good version stays in use.", error)
            return False
        finally:
            self._reading.release()
        return True

    def _files(self) -> dict[Path, tuple[float, int]]:
        found = {}
        for path in (path for pattern in _PATTERNS for path in self._folder.glob(pattern)):
            if path.suffix.lower() in _SUFFIXES:
                with suppress(OSError):  # An editor may replace the file between the two calls.
                    status = path.stat()
                    found[path] = (status.st_mtime, status.st_size)
        return found
