"""Reads site.yml."""

from dataclasses import dataclass, field, fields
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from usher_domain.building import Fact, RobotMap
from usher_domain.errors import UsherError
from usher_domain.sheets.cells import is_no, number, tidy
from usher_domain.sheets.columns import header_key
from usher_domain.yaml_files import read_yaml

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Settings:
    name: str = ""
    start: str = ""
    heading: float = 0.0
    help_desk: str = ""
    facts: tuple[Fact, ...] = ()
    robot_map: RobotMap = field(default_factory=RobotMap)
    log_days: int = 0
    ignored: tuple[str, ...] = ()  # Keys that mean nothing to us.


def read_settings(path: Path) -> Settings:
    keys = ["version", "name", "start", "heading", "help_desk", "facts", "robot_map", "log_days"]
    top = _Section(str(path), read_yaml(path) if path.exists() else None, keys)
    if top.number("version", FORMAT_VERSION) != FORMAT_VERSION:
        raise top.error("version", f"{FORMAT_VERSION}, the only format that this Usher reads. Upgrade Usher")
    log_days = top.number("log_days")
    if not 0 <= log_days <= 36_500 or log_days % 1:
        raise top.error("log_days", "a whole number of days, up to 36500")
    robot = _Section(f"{path}, robot_map", top.get("robot_map"), [key.name for key in fields(RobotMap)])
    facts = [
        _Section(f"{path}, fact {count}", item, ["ask", "answer"]) for count, item in enumerate(top.items("facts"), 1)
    ]
    return Settings(
        name=top.text("name"),
        start=top.text("start"),
        heading=top.number("heading"),
        help_desk=top.text("help_desk"),
        facts=tuple(map(_fact, facts)),
        robot_map=RobotMap(
            x=robot.number("x"),
            y=robot.number("y"),
            rotation=robot.number("rotation"),
            frame=robot.text("frame") or RobotMap().frame,
            changes_floors=robot.flag("changes_floors"),
        ),
        log_days=int(log_days),
        ignored=tuple(key for section in (top, robot, *facts) for key in section.ignored),
    )


class _Section:
    """One mapping of the file. Its keys may be in any letter case, and with a space for the underscore."""

    def __init__(self, place: str, content: Any, keys: list[str]) -> None:
        if content and not isinstance(content, dict):
            raise UsherError(f"{place}: expected lines such as `{keys[1]}: ...`, with a space after the colon.")
        self._place = place
        self._values: dict[str, Any] = {}
        self.ignored: list[str] = []
        known = {header_key(key): key for key in keys}
        for written, value in (content or {}).items():
            if key := known.get(header_key(written)):
                if self._values.setdefault(key, value) != value:
                    raise self.error(key, "given only once")
            elif close := get_close_matches(header_key(written), known, cutoff=0.75):
                raise UsherError(f"{place}: unknown key {written!r}. Did you mean `{known[close[0]]}`?")
            else:
                self.ignored.append(written)

    def error(self, key: str, expected: str) -> UsherError:
        return UsherError(f"{self._place}: `{key}` must be {expected}.")

    def get(self, key: str) -> Any:
        value = self._values.get(key, "")
        return "" if value in ("~", "null") else value

    def items(self, key: str) -> list[Any]:
        value = self.get(key) or []
        return value if isinstance(value, list) else [value]

    def text(self, key: str) -> str:
        if not isinstance(value := self.get(key), str):
            raise self.error(key, "one piece of text. Put it in quotation marks")
        return tidy(value)

    def number(self, key: str, default: float = 0.0) -> float:
        value = number(self.text(key)) if self.text(key) else default
        if value is None:
            raise self.error(key, f"a number, not {self.text(key)!r}")
        return value

    def flag(self, key: str) -> bool:
        text = self.text(key).lower()
        if text in ("yes", "y", "true", "on", "1"):
            return True
        if text and not is_no(text):
            raise self.error(key, "yes or no")
        return False


def _fact(section: _Section) -> Fact:
    questions = section.items("ask")
    if not questions or not all(isinstance(question, str) and tidy(question) for question in questions):
        raise section.error("ask", "a question, or a list of them. Put quotation marks around one that holds a colon")
    if not section.text("answer"):
        raise section.error("answer", "given")
    return Fact(tuple(map(tidy, questions)), section.text("answer"))
