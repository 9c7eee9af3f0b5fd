"""Finds example dialogs that cannot work as their author meant."""

from pathlib import Path

from usher.policy.ebdm import Example, with_families
from usher.policy.stories import bundled_files, examples_of, read_stories, site_files
from usher_domain.errors import UsherError
from usher_domain.spec import read_spec


def story_problems(site_folder: Path | None) -> list[str]:
    """In a site's own stories, or with None in Usher's."""
    problems: list[str] = []
    examples: list[Example] = []
    try:
        spec = read_spec(site_folder)
        stories = read_stories(site_files(site_folder, "stories") if site_folder else bundled_files())
    except UsherError as error:
        return [str(error)]
    for story in stories:
        try:
            examples += examples_of([story], spec)
        except UsherError as error:
            problems.append(str(error))
    first_in_state: dict[frozenset[str], Example] = {}
    for example in examples:
        first = first_in_state.setdefault(example.state, example)
        if first.actions != example.actions:
            problems.append(f"{example.source} contradicts {first.source}: the same state has other actions.")
        problems += [
            f"{example.source} can never be used: the precondition of {action} fails." for action in barred(example)
        ]
    return problems


def barred(example: Example) -> list[str]:
    """The example's actions whose preconditions do not hold in its own state."""
    facts = with_families(example.state)
    return [action for action, when in zip(example.actions, example.conditions, strict=False) if not when.holds(facts)]
