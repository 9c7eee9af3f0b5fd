"""`usher init`: a site from an operator's own exports."""

import codecs
import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from usher.cli.check import counted, show_problems, summary
from usher_domain.errors import UsherError
from usher_domain.problems import Severity
from usher_domain.words import printable

if TYPE_CHECKING:
    from usher_domain.upkeep.exports import Export
    from usher_domain.upkeep.importing import Imported

_MOST_CHANGES = 50  # Lines of each kind.
_MOST_PROBLEMS = 10


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The site's folder, new or to be updated.")],
    people: Annotated[Path | None, typer.Option(metavar="FILE", help="A staff list: CSV, .xlsx or vCard.")] = None,
    rooms: Annotated[Path | None, typer.Option(metavar="FILE", help="A room list: CSV or .xlsx.")] = None,
    column: Annotated[
        list[str] | None,
        typer.Option(metavar="FIELD=HEADER", help="Where to take a field from; rooms.FIELD for the room list."),
    ] = None,
    encoding: Annotated[str | None, typer.Option(metavar="NAME", help="Such as cp1250 or shift_jis.")] = None,
) -> None:
    """Make a site from a staff export and a room list, or update it from new ones."""
    from usher_domain.upkeep.checking import check_site
    from usher_domain.upkeep.importing import import_exports

    if not people and not rooms:
        raise UsherError("Name a staff list with --people FILE, a room list with --rooms FILE, or both.")
    for imported in import_exports(folder, people, rooms, column or [], encoding and _known_encoding(encoding)):
        for line in [*_taken(imported.export), *_left_out(imported.export), *_written(imported), ""]:
            typer.echo(printable(line))
    reading = check_site(folder)
    show_problems(reading.problems[:_MOST_PROBLEMS])
    typer.echo(summary(reading.site, reading.problems))
    site = printable(shlex.quote(str(folder)))
    if reading.problems[_MOST_PROBLEMS:]:
        typer.echo(f"See them all: usher check --site {site}")
    if any(problem.severity is Severity.FATAL for problem in reading.problems):
        raise UsherError("The files are written, but the site will not start until the first error above is mended.")
    typer.echo(f"Try it: usher chat --site {site}")


def _known_encoding(name: str) -> str:
    try:
        return codecs.lookup(name).name.removesuffix("-sig")
    except LookupError:
        raise UsherError(f"--encoding {name!r} is unknown. Try a name such as utf-8, cp1250 or shift_jis.") from None


def _taken(export: "Export") -> list[str]:
    sheet = export.sheet
    lines = [f"Read {sheet.table.path}. {sheet.table.note}".strip()]
    width = max(map(len, sheet.headers.values()))
    for field, header in sheet.headers.items():
        shown = "name" if field in ("given", "family") else field
        example = next(filter(None, (entry.get(shown) for entry in export.entries)), "")
        remark = f"such as {example}" if example else "empty" if shown in sheet.layout.stored else "to leave rows out"
        lines.append(f"  {field:<10} <- {header:<{width}}  {remark}")
    missing = [field for field in ("room", "phone", "email") if field not in sheet.headers]
    if missing and sheet.layout.name == "people":
        lines.append(f"  No column for: {', '.join(missing)}.")
    return lines


def _left_out(export: "Export") -> list[str]:
    lines = [f"  {problem.message}" for problem in export.sheet.problems[:_MOST_PROBLEMS]]
    if export.left_out:
        lines.append(f"  Left out: {', '.join(counted(count, what) for what, count in export.left_out.items())}.")
    if headers := [header for header, cells in export.sheet.unused if header and any(cells)]:
        lines.append(f"  Columns left out: {', '.join(headers)}.")
    if headers or export.left_out:
        lines.append('  Only work details are taken. To take another column, name it: --column "FIELD=HEADER".')
    return lines


def _written(imported: "Imported") -> list[str]:
    changes = imported.changes
    if imported.is_new:
        return [f"Wrote {imported.path}: {counted(len(changes.added), 'row')}."]
    kinds = {
        "added": changes.added,
        "changed": changes.changed,
        "removed": changes.removed,
        "kept, though not in the export": changes.kept,
    }
    counts = ", ".join(f"{len(names):,} {kind}" for kind, names in kinds.items() if names)
    lines = [f"Updated {imported.path}: {counts or 'no changes'}."]
    for kind, names in kinds.items():
        lines += [f"  {kind}: {name}" for name in names[:_MOST_CHANGES]]
        lines += [f"  and {len(names) - _MOST_CHANGES:,} more"] if names[_MOST_CHANGES:] else []
    return lines
