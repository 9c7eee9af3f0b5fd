"""Turns the labelled utterances into training samples: other names, joined turns, slips of the tongue."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from usher.understanding.corpus import Part, Utterance, parse
from usher.understanding.meaning_tables import read_tables
from usher.understanding.sentence import Sentence, Span, find_spans
from usher_domain.building import Person, Room, Site
from usher_domain.codes import spoken_forms
from usher_domain.files import DATA
from usher_domain.finding.finder import Finder
from usher_domain.finding.scan import scan
from usher_domain.spec import Spec
from usher_domain.words import words
from usher_domain.yaml_files import read_yaml

FILLERS_FILE = DATA / "fillers.yml"
_CLAUSE = Part(" ", role="clause")  # Marks where a second request, about another subject, begins.
_CODE_SCHEMES = ("{f}.{n:02}", "{f}{n:02}", "{f}{n:02}", "{w}-{f}{n:02}", "{f}{w}{n:02}", "{w}{w}1{f}{n:02}", "{w}{n}")
_REPEATS_BY_LENGTH = {0: 60, 1: 5, 2: 3, 3: 2, 4: 1, 5: 1}
_DETAILS = {"locate", "phone", "email"}
_IN_SITE = 0.7  # The share of names that the imagined site has.


@dataclass(frozen=True, slots=True)
class Sample:
    labels: tuple[str, ...]
    sentence: Sentence
    kinds: tuple[str, ...]  # Each unit's kind of entity, or "".
    spans: tuple[Span, ...]
    clause_starts: frozenset[int]


class Sampler:
    def __init__(self, spec: Spec, seed: int) -> None:
        self._spec = spec
        self._random = random.Random(seed)
        self._fillers: dict[str, list[str]] = read_yaml(FILLERS_FILE)
        tables = read_tables()
        self._fillers["place"] += [" ".join(name) for name in tables.phrases[tables.names]]
        self._sites = [(site, Finder(site)) for site in map(self._imagine_site, _CODE_SCHEMES * 3)]

    def samples(self, utterances: Sequence[Utterance], joined_share: float = 0.35) -> list[Sample]:
        """Each utterance as written, again with slips and other names, and some joined to others."""
        again = [utterance for utterance in utterances for _ in range(self._repeats(utterance))]
        joined = self._joined(utterances, int(joined_share * len(utterances)))
        varied = [*utterances, *map(self._with_slips, again), *joined]
        return [sample for sample in map(self._sample, varied) if sample.kinds]

    def _repeats(self, utterance: Utterance) -> int:
        """The shortest wordings are the commonest in life, yet each can stand in the data only once."""
        plain_words = sum(len(words(part.text)) for part in utterance.parts if not part.entity)
        if any(part.entity for part in utterance.parts):
            return _REPEATS_BY_LENGTH.get(plain_words, self._random.random() < 0.15)
        return 2 if plain_words <= 2 and utterance.labels[0] != "aside" else int(plain_words <= 4)

    def _imagine_site(self, scheme: str) -> Site:
        def pick(kind: str, count: int) -> list[str]:
            return self._random.sample(self._fillers[kind], count)

        choice, departments, roles = self._random.choice, pick("department", 20), pick("role", 25)
        people = [Person(self._stranger(), role=choice(roles), department=choice(departments)) for _ in range(150)]
        names = [*pick("place", 60), *self._random.sample(departments, 5), *pick("common_place", 12)]
        codes = [scheme.format(f=row % 7, n=row % 41, w=choice("ABCEGMNSW")) for row in range(len(names))]
        rooms = {code: Room(code, name, choice(["office", "", ""])) for code, name in zip(codes, names, strict=True)}
        return Site(people=tuple(people), rooms=rooms)

    def _stranger(self) -> str:
        return f"{self._random.choice(self._fillers['given'])} {self._random.choice(self._fillers['family'])}"

    def _sample(self, utterance: Utterance) -> Sample:
        site, finder = self._random.choice(self._sites)
        parts = [replace(part, text=self._fill(part, site)) for part in utterance.parts]
        by_word = [(part, at == 0) for part in parts for at, _ in enumerate(words(part.text))]
        units = scan("".join(part.text for part in parts), finder)
        if len(by_word) != sum(len(unit.words) for unit in units):  # An entity mark lies inside a word.
            return Sample(utterance.labels, Sentence(()), (), (), frozenset())
        firsts = [0]
        for unit in units:
            firsts.append(firsts[-1] + len(unit.words))
        owners = [
            max((part for part, _ in by_word[first : first + len(unit.words)]), key=lambda part: bool(part.entity))
            for first, unit in zip(firsts, units, strict=False)
        ]
        sentence = Sentence.of(units)
        if "off_topic" in utterance.labels:  # Whether "the kitchen" is ours is for the frame classifier to say.
            owners = [
                Part("", "place") if "place" in unit.hints and self._random.random() < 0.7 else Part("")
                for unit in units
            ]
        spans = find_spans(sentence, [{owner.entity: 1.0} if owner.entity else {} for owner in owners])
        cuts = {sum(len(words(p.text)) for p in parts[:at]) for at, part in enumerate(parts) if part == _CLAUSE}
        return Sample(
            utterance.labels,
            sentence,
            tuple(owner.entity for owner in owners),
            tuple(replace(span, role=owners[span.start].role) for span in spans),
            frozenset(at for at, first in enumerate(firsts) if first in cuts),
        )

    def _fill(self, part: Part, site: Site) -> str:
        chance, choice = self._random.random, self._random.choice
        person, room, known = choice(site.people), choice(list(site.rooms.values())), chance() < _IN_SITE
        if part.entity == "person":
            name = (person.name if known else self._stranger()).split(maxsplit=1)
            whole = chance() < (0.8 if " " in part.text else 0.4)
            return self._garbled(" ".join(name) if whole else choice(name))
        if part.entity == "code":
            code = room.code if known else choice(list(choice(self._sites)[0].rooms))
            return choice([part.text, code, code, *spoken_forms(code)[:3]])
        if part.entity in ("place", "department", "role"):
            own = {"place": room.name, "department": person.department, "role": person.role}[part.entity]
            if part.entity == "role" and chance() < 0.4:
                return part.text  # Such as "head" or "boss", which a site seldom has as written.
            return (
                own
                if known and chance() < 0.8
                else self._garbled(choice([part.text, choice(self._fillers[part.entity])]))
            )
        return part.text

    def _garbled(self, name: str) -> str:
        """Now and then a name is misspelt, or a recogniser puts other words for it."""
        chance = self._random.random()
        if chance < 0.08:
            return self._typo(name)
        if chance < 0.14 and " " in name:
            heard = name.split()
            stray = self._random.sample(self._fillers["misheard"], self._random.randint(1, 2))
            heard[self._random.randrange(len(heard))] = " ".join(stray)
            return " ".join(heard)
        return name

    def _typo(self, word: str) -> str:
        if len(word) < 5:
            return word
        at = self._random.randrange(1, len(word) - 1)
        slip = self._random.choice([word[at + 1] + word[at], word[at + 1], word[at] * 2 + word[at + 1]])
        return word[:at] + slip + word[at + 2 :]

    def _with_slips(self, utterance: Utterance) -> Utterance:
        def slip(word: str) -> str:
            chance = self._random.random()
            if not word.isalpha() or chance > 0.12:
                return word
            if chance < 0.05:
                return f"{self._random.choice(self._fillers['hesitation'])} {word}"
            return "" if word in self._fillers["droppable"] else self._typo(word)

        parts = [p if p.entity else Part(" ".join(map(slip, p.text.split(" ")))) for p in utterance.parts]
        return replace(utterance, parts=tuple(parts))

    def _joined(self, utterances: Sequence[Utterance], count: int) -> Iterator[Utterance]:
        def having(frames: set[str], most_words: int) -> list[Utterance]:
            return [u for u in utterances if set(u.labels[1:]) <= frames and len(u.text.split()) <= most_words]

        requests = having({*self._spec.requests, "inform", "fact"}, 11)
        named = [u for u in requests if [p.entity for p in u.parts if p.entity] in (["person"], ["place"], ["code"])]
        named = [u for u in named if not any(part.role for part in u.parts)]
        details = [u for u in named if set(u.labels[1:]) <= {"locate", "phone", "email", "describe", "directions"}]
        openers = having({"greet", "thank", "step_free", "wellbeing"}, 9)
        brief = [u for u in details if len(u.text.split()) <= 6]
        contact = [u for u in requests if set(u.labels[1:]) < _DETAILS and len(u.text.split()) <= 8]
        contact = [u for u in contact if not {"phone", "email"}.isdisjoint(u.labels)]
        terse = [u for u in contact if u.labels[0] == "fragment"]
        choice = self._random.choice
        for _ in range(count if openers and brief and contact else 0):
            chance = self._random.random()
            if chance < 0.17:
                yield self._with_refusal(choice(choice([contact, terse or contact])))
            elif chance < 0.45:
                joint = Part(f"{choice(self._fillers['joint'])} ")
                yield _join(choice(choice([details, brief])), (_CLAUSE, joint), choice(choice([details, brief])))
            elif chance < 0.62:
                opener, request = choice(openers), choice(requests)
                yield replace(_join(opener, (Part(" "),), request), labels=(*request.labels, *opener.labels[1:]))
            else:
                yield self._reworded(choice(named))

    def _with_refusal(self, utterance: Utterance) -> Utterance:
        """With a detail that it does not ask for named and turned down."""
        choice = self._random.choice
        detail = choice(self._fillers[choice(sorted(_DETAILS - set(utterance.labels)))])
        before, after = choice(self._fillers["refusal"]).replace("{detail}", detail).split("{request}")
        if before.startswith("not") and self._random.random() < 0.5:
            return Utterance(("reject", "deny", *utterance.labels[1:]), (Part(f"no {before}"), *utterance.parts))
        return replace(utterance, parts=(Part(before), *utterance.parts, Part(after)))

    def _reworded(self, utterance: Utterance) -> Utterance:
        """With its name retracted, paired with another, or after the visitor's own."""
        at, name = next((at, part) for at, part in enumerate(utterance.parts) if part.entity)
        before, after = utterance.parts[:at], utterance.parts[at + 1 :]
        if self._random.random() < 0.25:
            opening = parse(self._random.choice(self._fillers["introduction"]) + " ")
            return replace(utterance, parts=(*opening, *utterance.parts))
        pattern = parse(self._random.choice(self._fillers["two_names"]))
        names = [replace(name, role=part.role) if part.entity else part for part in pattern]
        if after and names[0].role and self._random.random() < 0.3:  # Corrected only at the end of the sentence.
            return replace(utterance, parts=(*before, names[0], *after, *names[1:]))
        return replace(utterance, parts=(*before, *names, *after))


def _join(first: Utterance, between: tuple[Part, ...], second: Utterance) -> Utterance:
    return Utterance((*first.labels, *second.labels[1:]), (*first.parts, *between, *second.parts))
