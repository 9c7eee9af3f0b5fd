"""Finds what in a site's files would let a visitor down."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

from usher_domain.building import Person, Room
from usher_domain.floors import floor_name, level
from usher_domain.problems import Problem, Severity
from usher_domain.routes import Routes
from usher_domain.sheets.sheet import Sheet
from usher_domain.site_reader import Reading, read_with_problems
from usher_domain.upkeep.merging import IMPORTED
from usher_domain.words import words

_PHONE_WORDS = re.compile(r"\b(?:ext|extn|extension|or)\b|ext(?=[0-9])|x(?= ?[0-9])", re.I)
_PHONE = re.compile(r"[-0-9+#*()./,; ‐-―]+")
_EMAIL = re.compile(r"[\w'+%&=-]+(?:\.[\w'+%&=-]+)*@[\w-]+(?:\.[\w-]+)+")
_DATE = re.compile(r"[0-9]{1,4}([-/.])[0-9]{1,2}\1[0-9]{2,4} 00:00:00|[0-9]{1,2}([/.])[0-9]{1,2}\2(?:19|20)[0-9]{2}")
_SHORT_DATE = re.compile(r"[0-9]{1,2}[-.] ?[A-Z][a-z]{2}|[A-Z][a-z]{2}-[0-9]{2}")
_GARBLED = re.compile(r"[?�]|[ÃÅ][^\x00-\x7fÀ-ÿ]")

_Finding = tuple[Severity, int, str]  # With the index of its row.


def check_site(folder: Path) -> Reading:
    """The site as far as it can be read, with all its problems, the worst first."""
    reading = read_with_problems(folder)
    people, rooms, paths = (reading.sheets[name] for name in ("people", "rooms", "paths"))
    routes = Routes(reading.site)
    findings = [
        (people, [*_details(reading.people), *_namesakes(reading.people), *_unknown_rooms(reading), *_keyless(people)]),
        (rooms, [*_details(reading.rooms), *_floors(reading.rooms), *_unreachable(reading, routes), *_keyless(rooms)]),
        (paths, list(_corridors_between_floors(reading, routes))),
    ]
    for sheet, found in findings:
        for severity, index, text in sorted([*found, *_unused_columns(sheet)]):
            reading.problems.append(Problem(severity, f"{sheet.table.place(index)}: {text}"))
    reading.problems.sort(key=lambda problem: problem.severity)
    return reading


def _details(subjects: Mapping[int, Person] | Mapping[int, Room]) -> Iterator[_Finding]:
    for index, subject in subjects.items():
        digits = _PHONE_WORDS.sub("", subject.phone)
        if subject.phone and not (_PHONE.fullmatch(digits) and sum(map(str.isdecimal, digits)) >= 2):
            yield Severity.ERROR, index, f"{subject.phone!r} is not a phone number."
        if subject.email and not _EMAIL.fullmatch(subject.email):
            yield Severity.ERROR, index, f"{subject.email!r} is not an e-mail address."
        code = subject.code if isinstance(subject, Room) else subject.room
        if _DATE.fullmatch(code) or _SHORT_DATE.fullmatch(code):
            yield Severity.ERROR, index, f"room {code} looks like a date that a spreadsheet made of its code."
        if _GARBLED.search(subject.name):
            yield Severity.WARNING, index, f"{subject.name!r} seems to have lost letters. Save the file as CSV UTF-8."


def _namesakes(people: Mapping[int, Person]) -> Iterator[_Finding]:
    first_at: dict[tuple[object, ...], int] = {}
    for index, person in people.items():
        first = first_at.setdefault(
            (words(person.name), person.role.lower(), person.department.lower(), person.room), index
        )
        if first != index:
            advice = "Remove one, or give them a role, department or room that tells them apart."
            yield Severity.ERROR, index, f"{person.name} is also in row {first + 1}. {advice}"


def _unknown_rooms(reading: Reading) -> Iterator[_Finding]:
    described = {room.code for room in reading.rooms.values()}
    for index, person in reading.people.items():
        if described and person.room and person.room not in described:
            yield Severity.ERROR, index, f"{person.name}'s room {person.room} is not in rooms.csv."


def _keyless(sheet: Sheet) -> Iterator[_Finding]:
    key = sheet.layout.stored[0]
    yield from (
        (Severity.WARNING, index, f"no {key}, so the row is not used.") for index, v in sheet.rows(key) if not v
    )


def _unused_columns(sheet: Sheet) -> Iterator[_Finding]:
    if headers := [repr(header) for header, cells in sheet.unused if any(cells) and header.lower() != IMPORTED]:
        yield Severity.WARNING, sheet.table.header_at, f"columns that are not used: {', '.join(headers)}."


def _floors(rooms: Mapping[int, Room]) -> Iterator[_Finding]:
    first_at = {room.floor: index for index, room in reversed(list(rooms.items()))}
    for floor, index in first_at.items():
        if level(floor) is None and re.search("[0-9]", floor):
            yield Severity.WARNING, index, f"floor {floor!r} is taken as a name. If it is a number, write only that."


def _unreachable(reading: Reading, routes: Routes) -> Iterator[_Finding]:
    if not reading.site.passages:
        return
    behind_steps = defaultdict(list)
    for index, room in reading.rooms.items():
        if not routes.route(routes.start, room.code, step_free=False):
            yield Severity.ERROR, index, f"room {room.code} cannot be reached from the start. Join it up in paths.csv."
        elif not routes.route(routes.start, room.code, step_free=True):
            behind_steps[routes.floor_of(room.code)].append((index, room.code))
    for floor, ((index, code), *others) in behind_steps.items():
        more = f", nor to {len(others)} more on {floor_name(floor)}" if others else ""
        yield Severity.WARNING, index, f"there is no step-free way to room {code}{more}."


def _corridors_between_floors(reading: Reading, routes: Routes) -> Iterator[_Finding]:
    for index, passage in reading.passages.items():
        start, end = routes.floor_of(passage.start), routes.floor_of(passage.end)
        if passage.kind == "corridor" and start and end and start != end:
            ends = f"{floor_name(start)} to {floor_name(end)}"
            yield Severity.WARNING, index, f"a corridor leads from {ends}. Unless it is a ramp, make it stairs or lift."
