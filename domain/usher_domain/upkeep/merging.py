"""Brings a site's table up to date with an export, and keeps what the operator added."""

from collections import defaultdict
from dataclasses import dataclass, field

from usher_domain.sheets.cells import guard, is_set, number, split_aliases
from usher_domain.sheets.sheet import Sheet
from usher_domain.sheets.table import Rows
from usher_domain.upkeep.exports import Entry, Export
from usher_domain.words import words

IMPORTED = "imported"  # The column that tells rows from an export from those typed by hand.
_GONE = "not in export"  # In `hidden`, for somebody whose aliases or notes should outlast a faulty export.
_SAME_BY: dict[str, list[tuple[str, ...]]] = {  # Tried in turn.
    "people": [
        ("name", "email"),
        ("name", "phone"),
        ("name", "department", "role"),
        ("name", "department"),
        ("name", "room"),
        ("name",),
        ("email",),
    ],
    "rooms": [("room",)],
}


@dataclass(frozen=True)
class Changes:
    added: list[str] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)  # Not in the export, but the operator's own.


@dataclass
class _Row:
    values: Entry
    own_cells: list[str]  # Under the columns that the operator added.
    imported: bool


def merge(current: Sheet, export: Export, needed: set[str]) -> tuple[Rows, Changes]:
    """The new table, ready to write. The `needed` rooms are never removed."""
    stored = current.layout.stored
    own_headers, rows = _rows(current)
    partners = _pair([row.values for row in rows], export.entries, _SAME_BY[current.layout.name])
    unpaired = [row for position, row in enumerate(rows) if position not in partners]
    hidden = {_comparable(row.values["name"]) for row in unpaired if _hidden_by_operator(row.values)}
    departed = {(_comparable(entry.get("name", "")), entry.get("email", "").lower()) for entry in export.departed}
    departed |= {(name, "") for name, _ in departed}
    changes, merged = Changes(), []
    for position, row in enumerate(rows):
        if position in partners:
            merged.append(_update(row, export.entries[partners[position]], stored[0], changes))
        elif "hidden" in stored:
            merged += _absent_person(row, departed, changes)
        else:
            merged += _absent_room(row, row.values["room"] in needed, changes)
    for position in sorted(set(range(len(export.entries))) - set(partners.values())):
        values = dict.fromkeys(stored, "") | export.entries[position]
        if hidden and _comparable(values["name"]) in hidden:  # It may be the hidden person, with new details.
            values["hidden"] = "yes"
        merged.append(_Row(values, [""] * len(own_headers), imported=True))
        changes.added.append(values[stored[0]])
    return [[*stored, IMPORTED, *own_headers], *map(_cells, merged)], changes


def _rows(sheet: Sheet) -> tuple[list[str], list[_Row]]:
    own = [(header, cells) for header, cells in sheet.unused if header.lower() != IMPORTED and (header or any(cells))]
    imported = next((cells for header, cells in sheet.unused if header.lower() == IMPORTED), sheet.column(IMPORTED))
    rows = []
    for position, (_, withheld, *cells) in enumerate(sheet.rows("withheld", *sheet.layout.stored)):
        values = dict(zip(sheet.layout.stored, cells, strict=True)) | ({"hidden": withheld} if withheld else {})
        rows.append(_Row(values, [cells[position] for _, cells in own], is_set(imported[position].strip())))
    return [header for header, _ in own], rows


def _pair(old: list[Entry], new: list[Entry], same_by: list[tuple[str, ...]]) -> dict[int, int]:
    """Old positions to new ones, where the fields single out one of each, or the rows are alike."""
    partners: dict[int, int] = {}
    for fields in same_by:
        olds = _grouped(old, fields, set(partners))
        news = _grouped(new, fields, set(partners.values())) if olds else {}
        for key, positions in olds.items():
            if len(positions) == len(news.get(key, ())) == 1:
                partners[positions[0]] = news[key][0]
    everything = tuple(name for name in new[0] if name not in ("aliases", "hidden"))
    olds = _grouped(old, everything, set(partners), allow_empty=True)
    news = _grouped(new, everything, set(partners.values()), allow_empty=True) if olds else {}
    return partners | {before: after for key in olds for before, after in zip(olds[key], news[key], strict=False)}


def _grouped(
    entries: list[Entry], fields: tuple[str, ...], taken: set[int], allow_empty: bool = False
) -> dict[tuple[str, ...], list[int]]:
    groups = defaultdict(list)
    for position, entry in enumerate(entries):
        if position not in taken:
            key = tuple(_comparable(entry[name]) if name == "name" else entry.get(name, "").lower() for name in fields)
            if allow_empty or all(key):
                groups[key].append(position)
    return groups


def _comparable(name: str) -> str:
    return " ".join(sorted(words(name)))


def _hidden_by_operator(values: Entry) -> bool:
    return is_set(values.get("hidden", "")) and values["hidden"] != _GONE


def _update(row: _Row, entry: Entry, key: str, changes: Changes) -> _Row:
    old = row.values
    new = old | entry
    new["aliases"] = ";".join(split_aliases(f"{old['aliases']};{entry.get('aliases', '')}"))
    if _hidden_by_operator(old):
        new["hidden"] = old["hidden"]
    elif new.get("hidden") == _GONE:
        new["hidden"] = ""
    if "x" in new and not new["x"]:  # Doors are mostly measured by hand, after the first import.
        new |= {"x": old["x"], "y": old["y"]}
    differing = [name for name in new if split_aliases(new[name]) != split_aliases(old[name])] if new != old else []
    if differing:
        listed = ", ".join(f"{name} {old[name] or '(none)'} -> {new[name] or '(none)'}" for name in differing)
        changes.changed.append(f"{old[key]}: {listed}")
    return _Row(new, row.own_cells, imported=True)


def _absent_person(row: _Row, departed: set[tuple[str, str]], changes: Changes) -> list[_Row]:
    name = row.values["name"]
    if is_set(row.values["hidden"]) or not name:
        return [row]
    if not row.imported and (_comparable(name), row.values["email"].lower()) not in departed:
        changes.kept.append(name)
        return [row]
    changes.removed.append(name)
    if row.imported and not row.values["aliases"] and not any(row.own_cells):
        return []
    return [_Row(row.values | {"hidden": _GONE}, row.own_cells, row.imported)]


def _absent_room(row: _Row, is_needed: bool, changes: Changes) -> list[_Row]:
    if row.imported and not (is_needed or row.values["aliases"] or row.values["x"] or any(row.own_cells)):
        changes.removed.append(row.values["room"])
        return []
    changes.kept.append(row.values["room"])
    return [row]


def _cells(row: _Row) -> list[str]:
    cells = [
        value if name in ("x", "y", "floor") and number(value) is not None else guard(value)
        for name, value in row.values.items()
    ]
    return [*cells, "from export" if row.imported else "", *row.own_cells]
