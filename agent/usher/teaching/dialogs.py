"""Writes the visit so far as an example dialog, and says which actions may end it."""

from collections.abc import Sequence
from dataclasses import replace

from usher.conversation import Trace
from usher.policy.checks import barred
from usher.policy.ebdm import Example, with_families
from usher.policy.stories import Exchange, Story, examples_of, situation
from usher_domain.errors import UsherError
from usher_domain.spec import Condition, Spec, read_spec

_MOST_TURNS = 6


def choosable_actions(spec: Spec) -> list[str]:
    """Usher's replies without a precondition are only wordings, which its actions fill in."""
    ours = read_spec().actions
    return sorted(action for action in spec.actions if spec.rule(action).when or action not in ours)


def allowed_actions(trace: Trace, spec: Spec) -> list[str]:
    facts = with_families(_state(trace))
    return [one for one in choosable_actions(spec) if not (when := spec.rule(one).when) or when.holds(facts)]


def story_for(name: str, traces: Sequence[Trace], actions: Sequence[str], spec: Spec) -> Story:
    """With only as many earlier turns as the last needs: each turn of a story is an example too."""
    if len(traces[-1].answers) > 1:
        raise UsherError("That turn has several subjects. Ask about one, and correct the action then.")
    exchanges = [_exchange(trace, spec) for trace in traces[-_MOST_TURNS:]]
    exchanges[-1] = replace(exchanges[-1], actions=list(actions))
    wanted = situation(_state(traces[-1]))
    for length in range(1, len(exchanges) + 1):
        story = Story(name, tuple(exchanges[-length:]))
        lesson = examples_of([story], spec)[-1]
        if situation(lesson.state) == wanted:
            _refuse_barred(lesson, spec)
            return story
    raise UsherError(f"That turn depends on more than {_MOST_TURNS} earlier ones. /restart, and get there sooner.")


def situation_of(trace: Trace) -> str:
    return " ".join(sorted(situation(_state(trace))))


def _state(trace: Trace) -> frozenset[str]:
    return trace.answers[-1].decisions[0].state


def _exchange(trace: Trace, spec: Spec) -> Exchange:
    answer = trace.answers[-1]
    turn = answer.turn
    frames = (frame for frame in spec.frames if frame in turn.goals)
    slots = {name: None if value == "none" else value for name, value in turn.slots.items()}
    return Exchange((turn.act, *frames), turn.entities, slots, answer.actions)


def _refuse_barred(lesson: Example, spec: Spec) -> None:
    for action in barred(lesson):
        if when := spec.rule(action).when:
            held = " ".join(sorted(situation(lesson.state)))
            raise UsherError(
                f"{action} is allowed only when {_worded(when)}, and this turn has `{held}`. If the turn was "
                "misunderstood, use /frame or /name; or else give other preconditions in the site's domain.yml."
            )


def _worded(condition: Condition) -> str:
    def term(wanted: bool, any_of: frozenset[str]) -> str:
        first, *others = sorted(any_of)
        return "|".join([first if wanted else f"!{first}", *(other.partition("=")[2] for other in others)])

    return " or ".join(f"`{' '.join(term(*one) for one in row)}`" for row in condition.alternatives)
