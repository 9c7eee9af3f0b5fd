"""`usher report`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from usher.cli.check import counted
from usher.cli.options import SiteOption
from usher_domain.files import DEMO_SITE
from usher_domain.words import printable

if TYPE_CHECKING:
    from usher.visit_log.summary import Summary

_HEADINGS = {
    "unknown_person": "Unknown names",
    "unknown_place": "Unknown places",
    "no_answer": "Questions with no answer",
    "no_detail": "Details that the directory lacks",
}
_WIDEST = 60  # Characters of what a visitor said.


def report(
    site: SiteOption = None,
    days: Annotated[int | None, typer.Option(min=1, max=36_500, help="Only the last so many days.")] = None,
    top: Annotated[int, typer.Option(min=1, help="The length of each list.")] = 10,
) -> None:
    """Show what visitors asked, how many were helped, and what to teach. Needs log_days in site.yml."""
    from usher.visit_log.store import VisitLog
    from usher.visit_log.summary import summarise
    from usher_domain.site_reader import read_site

    folder = site or DEMO_SITE
    log, kept = VisitLog(folder), read_site(folder).log_days
    log.prune(kept)
    summary = summarise(log.entries(days))
    for line in _lines(summary, top) if summary.turns else ["No visits are logged."]:
        typer.echo(line)
    if summary.failures:
        typer.echo("\nIn `usher teach`, /next brings these up one by one.")
    if log.unreadable:
        typer.echo(f"Skipped {counted(log.unreadable, 'line')}: cut short, or in another version's format.")
    if kept:
        typer.secho(f"Visitors' words are kept for {counted(kept, 'day')} in {log.folder}", dim=True)
    else:
        typer.echo("The log is off. To keep visitors' words for 30 days, put `log_days: 30` in the site's site.yml.")


def _lines(summary: "Summary", top: int) -> Iterator[str]:
    period = " to ".join(map(str, sorted({summary.days[0], summary.days[-1]})))
    yield f"{period}: {counted(summary.visits, 'visit')}, {counted(summary.turns, 'turn')}."
    if summary.asking:
        yield (
            f"{summary.helped:,} of the {summary.asking:,} who asked for something were helped "
            f"({summary.helped / summary.asking:.0%}), {summary.partly:,} of them only in part."
        )
    yield from _table("What they asked", "turns", [(count, frame, "") for frame, count in summary.frames[:top]])
    for outcome, heading in _HEADINGS.items():
        failures = [failure for failure in summary.failures if failure.outcome == outcome][:top]
        rows = [
            (one.visits, one.example, "") if outcome == "no_answer" else (one.visits, one.about, f'"{one.example}"')
            for one in failures
        ]
        yield from _table(heading, "visits", rows)


def _table(heading: str, unit: str, rows: list[tuple[int, str, str]]) -> Iterator[str]:
    if rows:
        yield "\n" + typer.style(heading, bold=True) + f" ({unit})"
    width = max((len(_cell(name)) for _, name, _ in rows), default=0)
    for count, name, example in rows:
        yield f"{count:7,}  {_cell(name):{width}}  {_cell(example)}".rstrip()


def _cell(text: str) -> str:
    return printable(text if len(text) <= _WIDEST else text[: _WIDEST - 3] + "...")
