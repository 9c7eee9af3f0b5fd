"""Reads a user's file, within a limit of size and in the encodings that office programs save."""

from pathlib import Path

from charset_normalizer import from_bytes

from usher_domain.errors import UsherError

MEGABYTE = 1_000_000


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise UsherError(f"{path}: cannot be read: {error.strerror}.") from None
    if len(content) > limit:
        raise UsherError(f"{path}: larger than the limit of {limit // MEGABYTE} MB. Remove what is not needed.")
    return content


def read_text(path: Path, limit: int, encoding: str | None = None) -> str:
    content = read_bytes(path, limit)
    match = from_bytes(content, cp_isolation=[encoding] if encoding else ["utf_8", "utf_16", "cp1252"]).best()
    if match is None:
        raise UsherError(f"{path}: not text in {encoding or 'UTF-8, UTF-16 or Windows-1252'}. Save it as UTF-8.")
    return str(match)
