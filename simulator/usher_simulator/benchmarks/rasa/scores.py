"""What is measured of each agent, and the table that sets the two side by side."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from usher.understanding.corpus import Utterance
from usher_simulator.benchmarks.processes import Cost
from usher_simulator.benchmarks.rest import Spread


@dataclass(frozen=True)
class Served:
    start_seconds: float
    turn: Spread
    megabytes: float
    unanswered: int


@dataclass(frozen=True)
class Scores:
    served: Served
    training: Cost
    wrong: float  # The share of turns.


# Title, figure, its form, and how many times better Usher should be.
_ROWS: tuple[tuple[str, Callable[[Scores], float], str, int], ...] = (
    ("A turn over REST, median", lambda one: one.served.turn.median, "{:.1f} ms", 10),
    ("A turn over REST, 95th percentile", lambda one: one.served.turn.p95, "{:.1f} ms", 10),
    ("Start to first answer", lambda one: one.served.start_seconds, "{:.1f} s", 15),
    ("Training, CPU time", lambda one: one.training.cpu_seconds, "{:,.0f} s", 20),
    ("Memory while serving text", lambda one: one.served.megabytes, "{:,.0f} MB", 4),
    ("Turns with a wrong set of frames", lambda one: one.wrong, "{:.1%}", 2),
)


def table(usher: Scores, rasa: Scores) -> str:
    lines = ["| | Usher | Rasa | Rasa / Usher | Target |", "|---|--:|--:|--:|---|"]
    for title, figure, form, target in _ROWS:
        ours, theirs = figure(usher), figure(rasa)
        ratio = f"{theirs / ours:.1f}" if ours else "-"
        verdict = "met" if theirs >= target * ours else "**missed**"
        lines.append(f"| {title} | {form.format(ours)} | {form.format(theirs)} | {ratio} | {target}: {verdict} |")
    return "\n".join(lines)


def rasa_frames(parsed: dict[str, Any]) -> frozenset[str]:
    """Rasa's likeliest set of frames. Intents that differ only in the act pool their votes; no fallback counts."""
    votes: dict[frozenset[str], float] = defaultdict(float)
    for intent in parsed["intent_ranking"]:
        if frames := frozenset(intent["name"].split("+")[1:]):
            votes[frames] += intent["confidence"]
    return max(votes, key=lambda frames: votes[frames], default=frozenset())


def share_wrong(utterances: Sequence[Utterance], frames_of: Callable[[str], frozenset[str]]) -> float:
    return sum(frames_of(one.text) != frozenset(one.labels[1:]) for one in utterances) / len(utterances)
