"""What one correction did to the site's files, so that it can be taken back."""

from dataclasses import dataclass
from pathlib import Path

from usher.teaching.storing import STORIES, UTTERANCES
from usher_domain.errors import UsherError
from usher_domain.files import write_atomically
from usher_domain.site_reader import site_file

Contents = dict[Path, bytes | None]  # None for a file that is not there.


@dataclass(frozen=True)
class Change:
    before: Contents
    after: Contents

    @classmethod
    def between(cls, before: Contents, after: Contents) -> "Change":
        changed = [path for path in after if before.get(path) != after[path]]
        return cls({path: before.get(path) for path in changed}, {path: after[path] for path in changed})

    def undo(self) -> None:
        for path, content in self.after.items():
            if _content(path) != content:
                raise UsherError(f"{path} was edited since, and undoing would lose that. Remove the lesson there.")
        for path, content in self.before.items():
            if content is None:
                path.unlink()
            else:
                write_atomically(path, content)


def contents(folder: Path) -> Contents:
    """Of the files that teaching writes to."""
    tables = (site_file(folder, name) for name in ("people.csv", "rooms.csv", "site.yml"))
    return {path: _content(path) for path in (*tables, folder / UTTERANCES, folder / STORIES)}


def _content(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None
