"""What was understood of a turn, with a line for each thing that the operator can correct."""

from collections.abc import Iterator

from usher.conversation import Trace
from usher_domain.building import Person, Room
from usher_domain.finding.match import Match

_MOST_NAMED = 3


def understood(trace: Trace) -> Iterator[str]:
    found = trace.understanding
    yield f"frame   {' + '.join(sorted(found.frames))}"
    for mention in found.mentions:
        if mention.kind != "ordinal":
            yield f"name    {' '.join(mention.words)} = {_meant(mention.match)}"
    if trace.answers[-1].turn.slots["moving"]:
        yield "robot   still leading; /restart to teach a standing robot"
    yield f"action  {' + '.join(action for answer in trace.answers for action in answer.actions)}"


def described(one: Person | Room) -> str:
    if isinstance(one, Room):
        return f"{one.name or one.type or 'room'} ({one.code})"
    details = ", ".join(filter(None, [one.role, one.department, one.room]))
    return f"{one.name} ({details})" if details else one.name


def _meant(match: Match) -> str:
    more = " or others" if len(match.options) > _MOST_NAMED else ""
    named = match.label or " or ".join(map(described, match.options[:_MOST_NAMED])) + more
    return "unknown" if not match.options else named if match.sure else f"perhaps {named}"
