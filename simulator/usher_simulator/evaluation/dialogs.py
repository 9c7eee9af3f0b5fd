"""Dialog corpora as the policy's examples: Rasa stories, or JSON Lines with each turn's labels and the next action."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from pydantic import BaseModel

from usher.policy.ebdm import Example
from usher.policy.stories import examples_of, read_stories
from usher_domain.errors import UsherError
from usher_domain.spec import read_spec
from usher_simulator.evaluation.json_lines import is_yaml, read_json_lines


class _Turn(BaseModel):
    acts: list[str]
    goals: list[str] = []
    slots: list[str] = []
    action: str  # Several are joined by +.


class _Dialog(BaseModel):
    turns: list[_Turn]


def read_dialogs(path: Path) -> list[list[Example]]:
    if is_yaml(path):
        spec = read_spec()
        dialogs = [examples_of([story], spec) for story in read_stories([path])]
    else:
        dialogs = [list(_examples(dialog.turns)) for dialog in read_json_lines(path, _Dialog)]
    if not any(dialogs):
        raise UsherError(f"{path} holds no dialog with a turn and its action.")
    return dialogs


def _examples(turns: Sequence[_Turn]) -> Iterator[Example]:
    """The constraints of the paper's Table II. The history holds the slots filled so far, and any offer made."""
    previous, history = {"previous_action=none"}, set()
    asked = ""
    for turn in turns:
        said = {f"act={act}" for act in turn.acts or ["none"]} | {f"goal={goal}" for goal in turn.goals}
        # In DSTC2, the slot "this" is whichever the system has just asked for.
        history |= {f"history={asked if slot == 'this' and asked else slot}" for slot in turn.slots}
        actions = tuple(turn.action.split("+"))
        yield Example(frozenset(said | {f"slot={slot}" for slot in turn.slots} | previous | history), actions)
        previous = {f"previous_{one}" for one in said} | {f"previous_action={turn.action}"}
        history |= {"history=offer"} if "offer" in actions else set()
        asked = turn.action.partition("request_")[2]
