"""Reads a user's file, within a limit of size and in the encodings that office programs save."""

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from charset_normalizer import from_bytes

from usher_domain.errors import UsherError

MEGABYTE = 1_000_000
_NOT_WESTERN = re.compile("[À-ÿ]{4}|Ã[¡-¿]")  # What other scripts, and damaged UTF-8, look like in Windows-1252.
_pinned: ContextVar[dict[Path, bytes]] = ContextVar("pinned")


@contextmanager
def pinned(contents: dict[Path, bytes]) -> Iterator[None]:
    """Meanwhile the files in `contents` read as given there, and each other file that is read joins them."""
    token = _pinned.set(contents)
    try:
        yield
    finally:
        _pinned.reset(token)


def read_bytes(path: Path, limit: int) -> bytes:
    contents = _pinned.get({})
    if path in contents:
        return contents[path]
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise UsherError(f"{path}: cannot be read: {error.strerror}.") from None
    if len(content) > limit:
        raise UsherError(f"{path}: larger than the limit of {limit // MEGABYTE} MB. Remove what is not needed.")
    contents[path] = content
    return content


def read_text(path: Path, limit: int, encoding: str | None = None) -> str:
    """The order of encodings decides: the library's own ranking takes some good UTF-8 for Windows-1252."""
    encodings = [encoding] if encoding else ["utf_8", "utf_16", "cp1252"]
    matches = from_bytes(
        read_bytes(path, limit), cp_isolation=encodings, threshold=math.inf, preemptive_behaviour=False
    )
    match = min(matches, key=lambda match: match.encoding == "cp1252", default=None)
    if match is None or (not encoding and match.encoding == "cp1252" and _NOT_WESTERN.search(str(match))):
        raise UsherError(
            f"{path}: not text in {encoding or 'UTF-8, UTF-16 or Windows-1252'}. "
            "Save it as UTF-8, or give its encoding to `usher init --encoding`."
        )
    return str(match)
