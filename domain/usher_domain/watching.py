"""Keeps something that is read from a site's folder up to date with it."""

import gc
import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Generic, TypeVar

from usher_domain.errors import UsherError
from usher_domain.text_files import pinned

T = TypeVar("T")
Stamps = dict[Path, tuple[float, int]]  # When each file was changed, and its size.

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
        self._good_stamps: Stamps = self._seen
        self._good_contents: dict[Path, bytes] = {}
        with pinned(self._good_contents), _uncollected():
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
            return self._take_up(files)
        finally:
            self._reading.release()

    def _take_up(self, files: Stamps) -> bool:
        """Broken files are read as they last were, so that a slip in one cannot hold up hiding somebody in another."""
        edited = {path for path in {*files, *self._good_stamps} if files.get(path) != self._good_stamps.get(path)}
        broken: set[Path] = set()
        while edited - broken or not broken:
            contents = {path: self._good_contents.get(path, b"") for path in broken}
            try:
                with pinned(contents), _uncollected():
                    fresh = self._read()
            except UsherError as error:
                log.error("%s The last good version stays in use.", error)
                if not (blamed := _blamed(edited - broken, error)):
                    return False
                broken |= blamed
                continue
            if self._files() != files:  # Written to while it was read; the next look reads it again.
                return False
            self.current, self._good_contents = fresh, contents
            self._good_stamps = {path: stamp for path, stamp in files.items() if path not in broken}
            return True
        return False

    def _files(self) -> Stamps:
        found = {}
        for path in (path for pattern in _PATTERNS for path in self._folder.glob(pattern)):
            if path.suffix.lower() in _SUFFIXES:
                with suppress(OSError):  # An editor may replace the file between the two calls.
                    status = path.stat()
                    found[path] = (status.st_mtime, status.st_size)
        return found


def _blamed(edited: set[Path], error: UsherError) -> set[Path]:
    """An edit of domain.yml may show as an error in a story that nobody touched."""
    return {path for path in edited if path.name in str(error)} or {path for path in edited if path.suffix != ".csv"}


@contextmanager
def _uncollected() -> Iterator[None]:
    """Nearly all that reading makes is kept, and searching it for garbage would take a third of the time."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
