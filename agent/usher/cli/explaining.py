"""How a reply came about, for `--explain`."""

from collections.abc import Iterable, Iterator

from usher.conversation import Trace
from usher.policy.ebdm import Decision
from usher_domain.building import Person
from usher_domain.finding.match import Match


def explain(trace: Trace) -> Iterator[str]:
    found = trace.understanding
    yield f"frames   {found.act}: {_sorted(found.frames)} (confidence {found.confidence:.2f})"
    for mention in found.mentions:
        kind = f"{mention.kind}, {mention.role}" if mention.role else mention.kind
        yield f"name     {' '.join(mention.words)} ({kind}) -> {_linked(mention.match)}"
    if found.served_by:
        yield f"need     {_linked(found.served_by)}"
    for answer in trace.answers:
        for decision in answer.decisions:
            yield from _decision(decision)


def _decision(decision: Decision) -> Iterator[str]:
    query = decision.state
    yield f"query    {_sorted(query)}"
    for step in decision.relaxed:
        yield f"dropped  {_sorted(query - step.query)}: {step.reason}"
        query = step.query
    example = decision.example
    yield f"example  {example.source} -> {', '.join(example.actions)}" if example else "example  none"


def _linked(match: Match) -> str:
    names = [match.label] if match.label else [o.name if isinstance(o, Person) else o.code for o in match.options[:5]]
    return f"{match.outcome}: {', '.join(names)}" if names else match.outcome


def _sorted(names: Iterable[str]) -> str:
    return " ".join(sorted(names))
