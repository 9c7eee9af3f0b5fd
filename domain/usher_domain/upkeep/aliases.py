"""Adds an alias to a site's files, and changes nothing else in them."""

from pathlib import Path

from usher_domain.building import Person, Room
from usher_domain.errors import UsherError
from usher_domain.problems import refuse_fatal
from usher_domain.sheets.cells import guard, split_aliases, tidy
from usher_domain.sheets.columns import ROOMS
from usher_domain.sheets.csv_files import write_csv
from usher_domain.sheets.sheet import MAX_VALUE, Sheet
from usher_domain.site_reader import read_with_problems


def add_alias(folder: Path, subject: Person | Room, alias: str) -> None:
    alias = tidy(alias)
    if not alias or ";" in alias:
        raise UsherError("An alias is a name of one or more words, without a semicolon.")
    reading = read_with_problems(folder)
    refuse_fatal(reading.problems)
    if isinstance(subject, Person):
        found = [index for index, person in reading.people.items() if person.key == subject.key]
        if len(found) != 1:
            raise UsherError(f"{subject.name} has {len(found)} rows in people.csv, not one. Run `usher check`.")
        _write(reading.sheets["people"], found[0], alias)
    elif subject.code not in reading.site.rooms:
        raise UsherError(f"There is no room {subject.code} in {folder}. Add it to rooms.csv first.")
    elif found := [index for index, room in reading.rooms.items() if room.code == subject.code]:
        _write(reading.sheets["rooms"], found[0], alias)
    else:
        _write_new_room(reading.sheets["rooms"], subject.code, alias)


def _write_new_room(sheet: Sheet, code: str, alias: str) -> None:
    """For a room that only people.csv knows."""
    table = sheet.table
    if not table.header:
        table.header.extend(ROOMS.stored)
    row = [""] * len(table.header)
    row[ROOMS.match(table.header)["room"][0]] = guard(code)
    table.rows.insert(max(sheet.indexes, default=table.header_at) + 1, row)
    _write(sheet, max(sheet.indexes, default=table.header_at) + 1, alias)


def _write(sheet: Sheet, index: int, alias: str) -> None:
    table = sheet.table
    columns = sheet.layout.match(table.header).get("aliases")
    if not columns:
        columns = [len(table.header)]
        for row in filter(None, table.rows[table.header_at :]):
            row.extend([""] * (columns[0] + 1 - len(row)))
        table.header[columns[0]] = "aliases"
    row = table.rows[index]
    same_rows = [other for other in table.rows if other == row]  # A room's repeated rows must stay alike.
    row.extend([""] * (len(table.header) - len(row)))
    known = split_aliases(tidy(row[columns[0]]))
    if alias.lower() in map(str.lower, known):
        return
    row[columns[0]] = guard(";".join([*known, alias]))
    if len(row[columns[0]]) > MAX_VALUE:
        raise UsherError(f"{table.place(index)}: the aliases would be over {MAX_VALUE} characters. Remove some.")
    for other in same_rows:
        other[:] = row
    write_csv(table.path, table.rows, table.separator)
