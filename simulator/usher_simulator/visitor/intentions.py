"""What visitors do next, counted in the example dialogs.

The next detail, its dialog act and any aside are drawn apart, and every count starts at one, so that the visitor
also takes turns that no example shows.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from usher.policy.state import AWAITING_SUBJECT
from usher.policy.stories import Story
from usher_domain.spec import Spec

GO_ON = "go_on"  # To the next request, or away without a word.


class Intentions:
    def __init__(self, stories: Iterable[Story], spec: Spec) -> None:
        self._counts: Counter[tuple[str, str, str]] = Counter()
        for story in stories:
            self._count(story, spec)

    def detail(self, previous: str, among: Sequence[str], chance: Random) -> str:
        """What is asked for after the detail `previous`, which is empty at first."""
        return self._draw("detail", previous, among, chance)

    def act(self, detail: str, among: Sequence[str], chance: Random) -> str:
        return self._draw("act", detail, among, chance)

    def move(self, situation: str, among: Sequence[str], chance: Random) -> str:
        """A frame such as `thank`, or GO_ON. The situation is `start`, `offer` or `answered`."""
        return self._draw("move", situation, [GO_ON, *among], chance)

    def _draw(self, what: str, given: str, among: Sequence[str], chance: Random) -> str:
        return chance.choices(among, [1 + self._counts[what, given, one] for one in among])[0]

    def _count(self, story: Story, spec: Spec) -> None:
        situation, previous = "start", ""
        for exchange in story.exchanges:
            act, *frames = exchange.labels
            details = [frame for frame in frames if frame in spec.requests]
            if situation == "offer" and frames == ["affirm"]:
                details = ["guide"]
            self._counts.update(("act", detail, act) for detail in details)
            self._counts.update(("detail", previous, detail) for detail in details)
            self._counts["move", situation, GO_ON if details or "inform" in frames else frames[-1]] += 1
            previous = details[-1] if details else previous
            question = spec.rule(exchange.actions[-1]).asks if exchange.actions else ""
            situation = question if question in (*AWAITING_SUBJECT, "offer") else "answered"
