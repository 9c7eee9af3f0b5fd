"""The policy of a site that has example dialogs of its own."""

from collections import defaultdict
from collections.abc import Sequence

from usher.policy.ebdm import Decision, Example, Policy, Relax
from usher.policy.stories import situation

_IN_PASSING = {"goal=greet", "goal=thank"}


class TaughtPolicy(Policy):
    """A site's example holds in its situation however the dialog came to it, or Usher's many would outvote it."""

    def __init__(self, taught: Sequence[Example], bundled: Sequence[Example], relax: Relax) -> None:
        super().__init__([*taught, *bundled], relax)
        self._taught: dict[frozenset[str], int] = defaultdict(int)
        for row, example in enumerate(taught):
            self._taught[situation(example.state)] |= 1 << row

    def _decide(self, state: frozenset[str]) -> Decision:
        taught = self._taught.get(situation(state)) or self._taught.get(situation(state) - _IN_PASSING)
        if taught and (found := taught & self.admitted(state)):
            return Decision(state, (), self.best(found, state))
        return super()._decide(state)
