"""Makes turns with several parts out of utterances with one, for training."""

import random
from collections.abc import Sequence
from dataclasses import replace

from usher.understanding.corpus import Part, Utterance, parse
from usher_domain.spec import Spec

CLAUSE = Part(" ", role="clause")  # Marks where a second request, about another subject, begins.
_DETAILS = {"locate", "phone", "email"}


class Joiner:
    def __init__(
        self, utterances: Sequence[Utterance], spec: Spec, fillers: dict[str, list[str]], chance: random.Random
    ) -> None:
        self._fillers, self._chance = fillers, chance
        self._requests = _having(utterances, {*spec.requests, "inform", "fact"}, 11)
        self._openers = _having(utterances, {"greet", "thank", "step_free", "wellbeing"}, 9)
        self._named = [utterance for utterance in self._requests if _names_one_subject(utterance)]
        self._details = _having(self._named, _DETAILS | {"describe", "directions"}, 11)
        self._brief = _having(self._details, _DETAILS, 6)
        contact = [u for u in _having(utterances, _DETAILS, 8) if len(u.labels) < 4 and u.labels[1:] != ("locate",)]
        self._contact = contact + 2 * [utterance for utterance in contact if utterance.labels[0] == "fragment"]

    def one(self) -> Utterance:
        ways = (self._two_requests, self._with_opener, self._with_refusal, self._with_two_names, self._introduced)
        return self._chance.choices(ways, weights=(28, 15, 20, 28, 9))[0]()

    def _two_requests(self) -> Utterance:
        choice = self._chance.choice
        first, second = (choice(choice([self._details, self._brief])) for _ in range(2))
        joint = Part(f"{choice(self._fillers['joint'])} ")
        return Utterance((*first.labels, *second.labels[1:]), (*first.parts, CLAUSE, joint, *second.parts))

    def _with_opener(self) -> Utterance:
        opener, request = self._chance.choice(self._openers), self._chance.choice(self._requests)
        return Utterance((*request.labels, *opener.labels[1:]), (*opener.parts, Part(" "), *request.parts))

    def _with_refusal(self) -> Utterance:
        """With a detail that it does not ask for named and turned down."""
        choice = self._chance.choice
        request = choice(self._contact)
        detail = choice(self._fillers[choice(sorted(_DETAILS - set(request.labels)))])
        before, after = choice(self._fillers["refusal"]).replace("{detail}", detail).split("{request}")
        if before.startswith("not") and self._chance.random() < 0.5:
            return Utterance(("reject", "deny", *request.labels[1:]), (Part(f"no {before}"), *request.parts))
        return replace(request, parts=(Part(before), *request.parts, Part(after)))

    def _with_two_names(self) -> Utterance:
        """With its name retracted, or paired with another."""
        request = self._chance.choice(self._named)
        at, name = next((at, part) for at, part in enumerate(request.parts) if part.entity)
        before, after = request.parts[:at], request.parts[at + 1 :]
        pattern = parse(self._chance.choice(self._fillers["two_names"]))
        names = [replace(name, role=part.role) if part.entity else part for part in pattern]
        if after and names[0].role and self._chance.random() < 0.3:  # Corrected only at the end of the sentence.
            return replace(request, parts=(*before, names[0], *after, *names[1:]))
        return replace(request, parts=(*before, *names, *after))

    def _introduced(self) -> Utterance:
        request = self._chance.choice(self._named)
        opening = parse(self._chance.choice(self._fillers["introduction"]) + " ")
        return replace(request, parts=(*opening, *request.parts))


def _having(utterances: Sequence[Utterance], frames: set[str], most_words: int) -> list[Utterance]:
    return [u for u in utterances if set(u.labels[1:]) <= frames and len(u.text.split()) <= most_words]


def _names_one_subject(utterance: Utterance) -> bool:
    return [part.entity + part.role for part in utterance.parts if part.entity] in (["person"], ["place"], ["code"])
