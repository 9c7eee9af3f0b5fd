"""Reads a list of people, with each name whole and each row marked that must not be listed."""

import re
from collections.abc import Mapping
from pathlib import Path

from usher_domain.sheets.cells import is_set
from usher_domain.sheets.columns import PEOPLE
from usher_domain.sheets.names import from_parts
from usher_domain.sheets.privacy import WITHHELD
from usher_domain.sheets.sheet import Sheet, read_sheet


def read_people(path: Path, chosen: Mapping[str, str] | None = None, encoding: str | None = None) -> Sheet:
    """Adds the field `withheld`: why a row is no member of staff, such as "guest", or else empty."""
    sheet = read_sheet(path, PEOPLE.choosing(chosen or {}), encoding)
    names = list(map(from_parts, *map(sheet.column, ("name", "given", "family"))))
    sheet.values["name"] = [name for name, _ in names]
    if any(title for _, title in names):
        sheet.values["title"] = [own or title for own, (_, title) in zip(sheet.column("title"), names, strict=True)]
    for field in {"phone", "email"} & sheet.values.keys():
        sheet.values[field] = [
            _unwrapped(value) if value[-1:] in ("]", ">") else value for value in sheet.values[field]
        ]
    withheld = sheet.values["withheld"] = sheet.column("withheld")
    for field, (reason, applies) in WITHHELD.items():
        for position, value in enumerate(sheet.values.get(field, ())):
            if applies(value):
                withheld[position] = reason
    return sheet


def _unwrapped(value: str) -> str:
    """Entra ID writes a list, ["+44 ..."], and mail programs write Jo <jo@example.org>."""
    wrapped = re.fullmatch(r'\[(?:"([^"]*)".*)?\]|[^<]*<(.*)>', value)
    return wrapped[1] or wrapped[2] or "" if wrapped else value


def listed(sheet: Sheet) -> list[bool]:
    """For each row, whether visitors may be told of it."""
    return [
        bool(name) and not withheld and not is_set(hidden)
        for _, name, withheld, hidden in sheet.rows("name", "withheld", "hidden")
    ]
