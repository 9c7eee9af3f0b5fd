"""One utterance in; its dialog act, frames and linked names out."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import pairwise

from usher.turn import Hypotheses
from usher.understanding.corpus import Utterance
from usher.understanding.encoder import Encoder
from usher.understanding.lessons import Lessons
from usher.understanding.linking import Linker, Mention
from usher.understanding.meanings import FactMatch, Meanings
from usher.understanding.model import Model, Reading
from usher.understanding.sentence import Sentence
from usher_domain.building import Site
from usher_domain.finding.finder import Finder
from usher_domain.finding.match import Match
from usher_domain.finding.scan import scan
from usher_domain.spec import Spec
from usher_domain.words import Words, words

_MOST_CLAUSES = 4
_PLAINLY_A_NEED = 0.68
_NEED_AFTER_ALL = 0.82
_OUTSIDE_CHANCE = 0.05
_CAUTION = 0.8  # Answering talk that was not meant for us is worse than asking again.
_GOING = {"need", "locate", "directions", "guide", "distance"}
_SELF_CONTAINED = {"stop", "repeat", "goodbye", "emergency", "everyone"}


@dataclass(frozen=True)
class Clause:
    """The frames that are about the same names."""

    frames: frozenset[str]
    mentions: tuple[Mention, ...] = ()


@dataclass(frozen=True)
class Understanding:
    act: str
    clauses: tuple[Clause, ...]
    confidence: float = 1.0  # The probability of the least likely frame that was chosen.
    words: Words = ()
    served_by: Match | None = None  # The rooms that serve a stated need.
    fact: FactMatch | None = None
    chances: Mapping[str, float] = field(default_factory=dict, compare=False)  # Of each act and frame.

    @property
    def frames(self) -> frozenset[str]:
        return frozenset().union(*(clause.frames for clause in self.clauses))

    @property
    def mentions(self) -> list[Mention]:
        return [mention for clause in self.clauses for mention in clause.mentions]


class Understander:
    def __init__(
        self, site: Site, finder: Finder, spec: Spec, model: Model, encoder: Encoder, lessons: Sequence[Utterance] = ()
    ) -> None:
        self._finder, self._spec, self._model, self._encoder = finder, spec, model, encoder
        self._meanings = Meanings(finder.rooms, site.facts, encoder, model.meanings)
        self.linker = Linker(finder, self._meanings)
        self._read = lru_cache(maxsize=2048)(self._read_afresh)
        self._lessons = Lessons(lessons, finder, spec, encoder, self._read)

    def understand(self, heard: Hypotheses, floor: str = "") -> Understanding:
        units = scan(heard.text, self._finder)
        if not units:
            return Understanding("aside", (Clause(frozenset({"off_topic"})),))
        sentence = Sentence.of(units)
        reading = self._lessons.applied(units, self._read(sentence))
        frames = self._frames(reading)
        mentions = [_as_heard(mention, heard) for mention in self.linker.mentions(units, reading.spans, floor)]
        clauses = self._clauses(sentence, reading, frames, mentions)
        act = max(self._spec.acts, key=lambda act: reading.chances.get(act, 0))
        confidence = min(reading.chances[frame] for frame in frames)
        return self._with_meanings(Understanding(act, clauses, confidence, words(heard.text), chances=reading.chances))

    def _read_afresh(self, sentence: Sentence) -> Reading:
        return self._model.read(sentence, self._encoder.encode(sentence.words))

    def _frames(self, reading: Reading) -> frozenset[str]:
        """Those above the threshold, or else the likeliest. Some, such as off-topic talk, admit no others."""
        chances = {frame: reading.chances.get(frame, 0) for frame in self._spec.frames}
        best = max(chances, key=lambda frame: chances[frame])
        chosen = {frame for frame, chance in chances.items() if chance >= self._model.frames.threshold}
        if "emergency" in chosen:
            return frozenset({"emergency"})
        if chances["off_topic"] >= _CAUTION * chances[best] or chances[best] < _OUTSIDE_CHANCE:
            return frozenset({"off_topic"})
        return frozenset({best, *chosen} - {"off_topic"})

    def _clauses(
        self, sentence: Sentence, reading: Reading, frames: frozenset[str], mentions: list[Mention]
    ) -> tuple[Clause, ...]:
        """Classify each request about another subject by itself. One that asks nothing shares the others' frames."""
        requests = frames & self._spec.requests
        if not requests or not 0 < len(reading.clause_starts) < _MOST_CLAUSES:
            return (Clause(frames, tuple(mentions)),)
        clauses = []
        for start, end in pairwise([0, *reading.clause_starts, len(sentence.units)]):
            own = self._frames(self._read(Sentence(sentence.units[start:end]))) & self._spec.requests
            named = [m for m, span in zip(mentions, reading.spans, strict=True) if start <= span.start < end]
            clauses.append(Clause(own or (clauses[-1].frames & requests if clauses else requests), tuple(named)))
        return (replace(clauses[0], frames=clauses[0].frames | (frames - requests - {"inform"})), *clauses[1:])

    def _with_meanings(self, found: Understanding) -> Understanding:
        """Where no name settles what is meant, the whole sentence may."""
        subjects = [m for m in found.mentions if m.kind != "floor" and m.role != "aside"]
        frames, chances = found.frames, found.chances
        if any(mention.match.outcome == "one" and mention.match.kind == "person" for mention in subjects):
            return found
        if any(mention.match.outcome == "one" for mention in subjects) and frames.isdisjoint({"fact", "off_topic"}):
            return found
        if frames <= self._spec.courtesies - {"inform", "unnamed", "help"} or not frames.isdisjoint(_SELF_CONTAINED):
            return found
        names_person = any(m.kind == "person" for m in subjects) and "need" not in frames
        fact = None if names_person else self._meanings.fact(found.words)
        served_by, closeness = self._meanings.serving(found.words)
        # What this site can answer is likelier to be meant than the classifier, which knows no site, could tell.
        if frames <= {"off_topic", "unnamed", "help", "greet"}:
            if fact and (chances["fact"] >= _OUTSIDE_CHANCE or fact.sure):
                frames = frozenset({"fact"})
            elif served_by.options and closeness + math.sqrt(chances["need"]) / 2 >= _NEED_AFTER_ALL:
                frames = frozenset({"need"})
        elif "fact" in frames and not fact and not subjects and served_by.options and closeness >= _PLAINLY_A_NEED:
            frames = frames - {"fact"} | {"need"}
        elif "fact" in frames and not subjects:
            frames -= {"locate", "describe", "unnamed"}
        is_need = "need" in frames or (not subjects and closeness >= _PLAINLY_A_NEED and bool(served_by.options))
        clauses = found.clauses if frames == found.frames else (Clause(frames, tuple(found.mentions)),)
        return replace(found, clauses=clauses, served_by=served_by if is_need and frames & _GOING else None, fact=fact)


def _as_heard(mention: Mention, heard: Hypotheses) -> Mention:
    """A listener's guess is unsure, and so is half a spoken name, whose other half may have been lost."""
    guessed = any(not set(words(guess)).isdisjoint(mention.words) for guess in heard.doubtful)
    halved = heard.spoken and mention.kind == "person" and len(mention.words) == 1
    return replace(mention, match=replace(mention.match, sure=False)) if guessed or halved else mention
