"""Reads a site's folder into the building model."""

import csv
from pathlib import Path

from usher_domain.building import Fact, Passage, Person, Room, Site, Waypoint
from usher_domain.errors import UsherError
from usher_domain.yaml_files import read_yaml


def _rows(path: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines())) if path.exists() else []


def _aliases(row: dict[str, str]) -> tuple[str, ...]:
    return tuple(alias.strip() for alias in row.get("aliases", "").split(";") if alias.strip())


def read_site(folder: Path) -> Site:
    if not (folder / "people.csv").exists() and not (folder / "rooms.csv").exists():
        raise UsherError(f"{folder} has neither people.csv nor rooms.csv. Make a site with `usher init`.")
    people = tuple(
        Person(
            *(row.get(f, "") for f in ("name", "title", "role", "department", "room", "phone", "email")), _aliases(row)
        )  # type: ignore[arg-type,call-arg]
        for row in _rows(folder / "people.csv")
        if row.get("hidden", "").lower() in ("", "no")
    )
    rooms = {
        row["room"]: Room(
            *(row.get(f, "") for f in ("room", "name", "type", "floor", "phone", "email")),  # type: ignore[arg-type,call-arg]
            _aliases(row),
            *(float(row[f]) if row.get(f) else None for f in "xy"),
        )
        for row in _rows(folder / "rooms.csv")
    }
    rooms |= {person.room: Room(person.room) for person in people if person.room and person.room not in rooms}
    settings = (read_yaml(folder / "site.yml") if (folder / "site.yml").exists() else None) or {}
    reception = next((room for room in rooms.values() if room.type == "reception"), None)
    return Site(
        name=settings.get("name", ""),
        people=people,
        rooms=rooms,
        waypoints={
            r["id"]: Waypoint(r["id"], r["floor"], float(r["x"]), float(r["y"]))
            for r in _rows(folder / "waypoints.csv")
        },
        passages=tuple(Passage(r["from"], r["to"], r["kind"]) for r in _rows(folder / "paths.csv")),  # type: ignore[arg-type]
        start=settings.get("start", ""),
        heading=float(settings.get("heading", 0)),
        help_desk=rooms.get(settings.get("help_desk", ""), reception),
        facts=tuple(Fact(tuple(fact["ask"]), fact["answer"]) for fact in settings.get("facts", [])),
    )
