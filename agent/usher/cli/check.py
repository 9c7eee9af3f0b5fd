"""`usher check`: what is wrong with a site, before visitors find it."""

from typing import TYPE_CHECKING

import typer

from usher.cli.options import SiteOption
from usher_domain.files import DEMO_SITE
from usher_domain.problems import Problem, Severity
from usher_domain.words import printable

if TYPE_CHECKING:
    from usher_domain.building import Site


def check(site: SiteOption = None) -> None:
    """List what would let a visitor down, by file and row. Exits with 1 if there are errors."""
    from usher.extension_checks import extension_problems
    from usher.policy.checks import story_problems
    from usher_domain.upkeep.checking import check_site

    reading = check_site(site or DEMO_SITE)
    problems = [*(Problem(Severity.ERROR, text) for text in story_problems(site)), *reading.problems]
    problems += extension_problems(site or DEMO_SITE, reading.site)
    show_problems(problems)
    typer.echo(summary(reading.site, problems))
    raise typer.Exit(any(problem.severity is not Severity.WARNING for problem in problems))


def show_problems(problems: list[Problem]) -> None:
    for problem in problems:
        label, colour = ("warning", "yellow") if problem.severity is Severity.WARNING else ("error", "red")
        typer.echo(f"{typer.style(label, fg=colour)}: {printable(problem.message)}")


def summary(site: "Site", problems: list[Problem]) -> str:
    warnings = sum(problem.severity is Severity.WARNING for problem in problems)
    found = f"{counted(len(problems) - warnings, 'error')}, {counted(warnings, 'warning')}"
    people = counted(len(site.people), "person").replace("persons", "people")
    return f"{people} and {counted(len(site.rooms), 'room')}: {found if problems else 'no problems'}."


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
