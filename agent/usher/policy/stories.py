"""Example dialogs, read from Rasa 3 stories and indexed as examples."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from usher.policy.ebdm import Example
from usher.policy.relaxation import family
from usher.policy.state import History, Turn
from usher_domain.errors import UsherError
from usher_domain.files import DATA
from usher_domain.spec import Condition, Spec
from usher_domain.yaml_files import read_list

_INCIDENTAL = {"act", "slot", "previous_act", "previous_goal", "previous_action", "spoken"}


@dataclass(frozen=True)
class Exchange:
    """A visitor's turn, the slots as they then stand, and the actions that answer it."""

    labels: tuple[str, ...]
    entities: frozenset[str]
    slots: dict[str, str | bool | None]
    actions: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Story:
    source: str
    exchanges: tuple[Exchange, ...]


def bundled_files() -> list[Path]:
    return sorted((DATA / "stories").glob("*.yml"))


def site_files(site_folder: Path, kind: str) -> list[Path]:
    """A site's own `stories` or `nlu`."""
    return sorted(path for path in (site_folder / kind).glob("[!.]*") if path.suffix.lower() in (".yml", ".yaml"))


def read_stories(paths: Iterable[Path]) -> list[Story]:
    return [story for path in paths for story in _read(path)]


def examples_of(stories: Iterable[Story], spec: Spec) -> list[Example]:
    return [example for story in stories for example in _examples(story, spec)]


def situation(state: frozenset[str]) -> frozenset[str]:
    """The constraints that say what is asked and what was found, without how the dialog came to it."""
    incidental = _INCIDENTAL if "courtesy" in state else _INCIDENTAL | {"question"}
    return frozenset(constraint for constraint in state if family(constraint) not in incidental)


def _examples(story: Story, spec: Spec) -> Iterator[Example]:
    history = History()
    for number, exchange in enumerate(story.exchanges, start=1):
        source = f"{story.source}, turn {number}"
        if problem := spec.intent_problem(exchange.labels):
            raise UsherError(f"{source} {problem}")
        if unknown := [action for action in exchange.actions if action not in spec.actions]:
            raise UsherError(f"{source} names the action {unknown[0]!r}, which no domain.yml lists.")
        goals = frozenset(exchange.labels[1:])
        wanted = history.wanted(goals, spec, bool(exchange.slots.get("moving")))
        turn = Turn(exchange.labels[0], goals, wanted, exchange.entities, exchange.slots)
        state = turn.constraints(history, spec)
        if exchange.actions:
            conditions = tuple(spec.rule(action).when or _same_request(state) for action in exchange.actions)
            yield Example(state, tuple(exchange.actions), source, (*conditions, *_progress(exchange.actions, spec)))
        history = History() if "action_end_visit" in exchange.actions else history.after(turn, exchange.actions, spec)


def _progress(actions: Sequence[str], spec: Spec) -> Iterator[Condition]:
    """An example is of no use unless it deals with something that was asked."""
    serves = [spec.rule(action).serves for action in actions]
    if None not in serves:
        served = "|".join(sorted(frozenset().union(*filter(None, serves))))
        yield Condition.parse([f"wanted={served}", f"goal={served}", "courtesy"])


def _same_request(state: frozenset[str]) -> Condition:
    """An action with no declared precondition is taken only for the request that its example shows."""
    families = ("wanted", "match") if any(family(one) == "wanted" for one in state) else ("goal", "courtesy")
    return Condition.parse([" ".join(sorted(one for one in state if family(one) in families))])


def _read(path: Path) -> Iterator[Story]:
    for number, story in enumerate(read_list(path, "stories"), start=1):
        try:
            yield Story(f"{path.name}, story {story['story']!r}", tuple(_exchanges(story["steps"])))
        except (KeyError, TypeError, AttributeError, IndexError) as error:
            steps = "steps that begin with an 'intent' and go on with 'slot_was_set' or 'action'"
            raise UsherError(f"{path}, story {number}: expected a 'story' name, and {steps}.") from error


def _exchanges(steps: list[dict[str, Any]]) -> list[Exchange]:
    exchanges: list[Exchange] = []
    for step in steps:
        if "intent" in step:
            entities = (
                one if isinstance(one, str) else one.get("entity", next(iter(one))) for one in step.get("entities", [])
            )
            slots = dict(exchanges[-1].slots) if exchanges else {}  # As in Rasa, a slot keeps its value.
            exchanges.append(Exchange(tuple(step["intent"].split("+")), frozenset(entities), slots))
        elif "slot_was_set" in step:
            for setting in step["slot_was_set"]:
                exchanges[-1].slots.update({name: _value(text) for name, text in setting.items()})
        else:
            exchanges[-1].actions.append(step["action"].strip())
    return exchanges


def _value(text: str) -> str | bool | None:
    return {"true": True, "false": False, "null": None, "": None}.get(text.lower(), text)
