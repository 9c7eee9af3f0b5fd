"""Finds what is wrong with a site's own utterances, wordings and actions."""

from collections.abc import Iterator
from pathlib import Path

from usher.action_calls import PLACEHOLDER
from usher.policy.stories import site_files
from usher.understanding.lessons import read_lessons
from usher_actions.registry import executor_for
from usher_domain.building import Site
from usher_domain.errors import UsherError
from usher_domain.problems import Problem, Severity
from usher_domain.routes import Routes
from usher_domain.spec import Spec, read_spec


def extension_problems(folder: Path, site: Site) -> Iterator[Problem]:
    try:
        spec = read_spec(folder)
    except UsherError:
        return  # The check of the stories reports it.
    yield from _unknown_placeholders(spec)
    try:
        read_lessons(site_files(folder, "nlu"), spec)
        written = executor_for(lambda: Routes(site), folder).actions
    except UsherError as error:
        yield Problem(Severity.ERROR, str(error))
        return
    for action in sorted(spec.actions - spec.responses.keys() - written.keys()):
        yield Problem(Severity.WARNING, f"domain.yml lists {action}, which no file in actions/ defines.")


def _unknown_placeholders(spec: Spec) -> Iterator[Problem]:
    for name, wordings in read_spec().responses.items():
        known = {"help_desk", *PLACEHOLDER.findall(" ".join(wordings))}
        for unknown in sorted(set(PLACEHOLDER.findall(" ".join(spec.responses[name]))) - known):
            message = f"domain.yml: {name} has {{{unknown}}}, but Usher fills in only {', '.join(sorted(known))}."
            yield Problem(Severity.WARNING, message)
