"""What is wrong with a site's files, and where."""

from dataclasses import dataclass
from enum import IntEnum

from usher_domain.errors import UsherError


class Severity(IntEnum):
    FATAL = 0  # The site cannot be read without guessing.
    ERROR = 1  # Some visitor will be let down, or a file is damaged.
    WARNING = 2


@dataclass(frozen=True, slots=True)
class Problem:
    severity: Severity
    message: str  # Begins with the file and row.


def refuse_fatal(problems: list[Problem]) -> None:
    fatal = [problem for problem in problems if problem.severity is Severity.FATAL]
    if fatal:
        raise UsherError(fatal[0].message + (f" ({len(fatal) - 1} more such problems.)" if fatal[1:] else ""))
