"""Works out who or what each request of a turn is about, from its names and from the visit so far."""

from dataclasses import dataclass, replace

from usher.dialog.choosing import by_description, by_position
from usher.dialog.focus import Focus, Request, Visit
from usher.dialog.subjects import on_floor, subjects_in
from usher.policy.state import AWAITING_SUBJECT
from usher.understanding.understander import Clause, Understanding
from usher_domain.building import Room
from usher_domain.finding.finder import Finder
from usher_domain.finding.match import Match
from usher_domain.routes import Position, Routes
from usher_domain.spec import Spec
from usher_domain.words import NEGATIONS

_MOST_SUBJECTS = 6
_PERSONAL = {"he", "him", "his", "she", "her", "hers"}
_THEM = _PERSONAL | {"they", "them", "their"}
_ANAPHORS = _THEM | {"one", "ones", "any", "another"}
_OF_PEOPLE = {"phone", "email", "call", "presence", "spell", "describe"}
_CONTACT = {"phone", "email", "call"}


@dataclass(frozen=True)
class Lookup:
    """For one turn."""

    understanding: Understanding
    visit: Visit
    routes: Routes
    finder: Finder
    spec: Spec
    position: Position
    moving: bool

    def requests(self) -> list[Request]:
        """Those that can be answered come first, so that a question ends the reply."""
        found = [request for clause in self.understanding.clauses for request in self._requests(clause)]
        if len(found) > _MOST_SUBJECTS:
            return [Request(frozenset({"everyone"}))]
        return sorted(found, key=lambda request: request.needs_asking)

    def destination(self, match: Match) -> str:
        """The room or landing that going to the subject would lead to."""
        if match.outcome != "one" or match.kind == "department":
            return ""
        if match.kind == "floor":
            landings = [code for code, landing in self.routes.landings.items() if landing.floor == match.label]
            elsewhere = match.label != self.routes.floor_of(self.position.node)
            return self._nearest(landings) if landings and elsewhere else ""
        one = match.options[0]
        return one.code if isinstance(one, Room) else one.room

    def _requests(self, clause: Clause) -> list[Request]:
        goals = clause.frames
        if "step_free" in goals:  # In "the way there, without stairs" or "by the lift", these are no destination.
            ways = ("stairs", "lift") if goals & {"directions", "guide"} and self.visit.subjects else ("stairs",)
            clause = replace(clause, mentions=tuple(m for m in clause.mentions if not _is_any(m.match, ways)))
        subjects = self._chosen(clause)
        if subjects or self._is_bare_answer(clause):
            goals = goals - {"off_topic", "unnamed"} | {"inform"}
        if any(mention.kind == "person" and mention.match.options for mention in clause.mentions):
            goals -= {"everyone"}
        wanted = self.visit.history.wanted(goals, self.spec, self.moving)
        if not wanted or "everyone" in goals:
            return [Request(goals, wanted)]
        subjects = subjects or self._named(clause)
        entities = frozenset(mention.kind for mention in clause.mentions if not mention.role)
        if not subjects:
            subjects, entities = self._carried(clause, wanted), frozenset()
        if "guide" in wanted and len(subjects) > 1 and not any(focus.match.label for focus in subjects):
            options = tuple(one for focus in subjects for one in self._resolved(focus, wanted).match.options)
            subjects = [Focus(Match(subjects[0].match.kind, options, sure=False))]  # It can only go to one.
        requests = [self._request(goals, wanted, focus, entities) for focus in subjects]
        # What is not about a subject, such as a greeting, is answered once.
        requests[1:] = [replace(request, goals=goals & (self.spec.requests | {"inform"})) for request in requests[1:]]
        return requests or [Request(goals, wanted)]

    def _request(
        self, goals: frozenset[str], wanted: frozenset[str], focus: Focus, entities: frozenset[str]
    ) -> Request:
        focus = self._resolved(focus, wanted)
        one = focus.match.options[0] if focus.match.outcome == "one" else None
        is_new_topic = goals.isdisjoint(self.spec.requests) and not self.visit.history.question.startswith("wh")
        if is_new_topic and wanted & _CONTACT and isinstance(one, Room) and not (one.phone or one.email):
            goals, wanted = goals - {"inform"} | {"locate"}, frozenset({"locate"})  # "Toilet", after a phone number.
        return Request(goals, wanted, focus, entities)

    def _resolved(self, focus: Focus, wanted: frozenset[str]) -> Focus:
        """A department rather than its office when people are wanted; of rooms that are alike, the nearest."""
        if focus.staff and wanted & {"occupants", "describe"}:
            return Focus(focus.staff)
        match = focus.match
        if not match.alike or len(match.options) < 2:
            return focus
        rooms = {one.code: one for one in match.options if isinstance(one, Room)}
        with_detail = [code for code, room in rooms.items() if wanted & _CONTACT and (room.phone or room.email)]
        nearest = rooms[self._nearest(with_detail or list(rooms))]
        return replace(focus, match=match.only((nearest,)), others=focus.others or match)

    def _nearest(self, codes: list[str]) -> str:
        return self.routes.nearest(self.position, codes, self.visit.step_free)[0]

    def _chosen(self, clause: Clause) -> list[Focus]:
        """The subject, if the turn picks it from those under discussion."""
        visit, said = self.visit, self.understanding.words
        current = visit.people if visit.just_listed else visit.subjects
        if not current or not clause.frames <= self.spec.requests | self.spec.courtesies | {"off_topic"}:
            return []
        focus, mentions = current[0], [mention for mention in clause.mentions if mention.role != "aside"]
        asked_back = visit.history.question == "which"
        among = focus.match if asked_back or not focus.others else focus.others
        if len(current) > 1:
            among = Match(focus.match.kind, tuple(one for each in current for one in each.match.options[:1]))
        refers_back = clause.frames.isdisjoint(self.spec.requests) or not _ANAPHORS.isdisjoint(said)
        ordinals = [mention for mention in mentions if mention.kind == "ordinal" and not mention.role]
        if ordinals and len(mentions) - len(ordinals) == sum(bool(m.role) for m in mentions) and not among.label:
            return by_position(ordinals[0].words, among, focus.match) if "off_topic" not in clause.frames else []
        if among.alike and [mention.kind for mention in mentions if not mention.role] == ["floor"] and refers_back:
            return [on_floor(among, next(m for m in mentions if not m.role), self.routes.site)]
        names_somebody = any(mention.kind == "person" for mention in mentions)
        if (asked_back and (refers_back or names_somebody)) or (refers_back and self._narrows_list(among, clause)):
            among = among if among.kind != "department" else Match("person", among.options)
            short = len(said) <= 6 and clause.frames <= {"inform", "off_topic", "affirm"}
            chosen = by_description(mentions, said if short else (), among, self.routes.site)
            if chosen and not NEGATIONS.isdisjoint(said) and not any(mention.role for mention in mentions):
                chosen = replace(chosen, match=replace(chosen.match, sure=False))  # It may be the one ruled out.
            return [chosen] if chosen else []
        return []

    def _is_bare_answer(self, clause: Clause) -> bool:
        """Asked who or where, a few words with one of the site's names in them are the answer."""
        known = any(mention.match.outcome != "unknown" and not mention.role for mention in clause.mentions)
        is_short = len(self.understanding.words) <= sum(len(mention.words) for mention in clause.mentions) + 3
        says_no_more = clause.frames <= self.spec.courtesies | {"off_topic"}
        return known and is_short and says_no_more and self.visit.history.question in AWAITING_SUBJECT

    def _narrows_list(self, among: Match, clause: Clause) -> bool:
        """After a list of people, or a choice among them, "the postdocs" or "no, the one in sales" picks from it."""
        listed = self.visit.history.action in ("action_list_occupants", "action_describe")
        corrects = "deny" in clause.frames and among.kind == "person"
        kinds = {mention.kind for mention in clause.mentions}
        return (corrects and bool(kinds)) or (listed and among.kind != "floor" and kinds in ({"role"}, {"person"}))

    def _named(self, clause: Clause) -> list[Focus]:
        named = subjects_in(clause.mentions, self.routes.site, self.finder)
        ordinals = [mention for mention in clause.mentions if mention.kind == "ordinal" and not mention.role]
        namesakes = ordinals and len(named) == 1 and len(named[0].match.options) > 1 and self.visit.subjects
        if namesakes and (picked := by_position(ordinals[0].words, named[0].match, self.visit.subjects[0].match)):
            return picked  # "The other Kim".
        is_about_somebody = "need" not in clause.frames and not _THEM.isdisjoint(self.understanding.words)
        served_by = None if is_about_somebody else self.understanding.served_by
        if served_by and all(focus.match.kind == "floor" or focus.match.outcome != "one" for focus in named):
            floors = [mention for mention in clause.mentions if mention.kind == "floor" and not mention.role]
            return [
                on_floor(served_by, floors[0], self.routes.site) if floors and served_by.options else Focus(served_by)
            ]
        if self.visit.history.question == "confirm" and self.visit.subjects and len(named) == 1:
            guess = self.visit.subjects[0].match
            if named[0].match.options == guess.options and "affirm" in clause.frames:
                return [named[0].settled()]
            if named[0].match.options == guess.options and "deny" in clause.frames and not named[0].match.sure:
                return [Focus(Match(guess.kind))]
        return named

    def _set_aside(self, clause: Clause) -> list[Focus]:
        """A request whose only name seemed to be no subject is most likely about that name after all."""
        last = clause.mentions[-1]
        if not last.role or not clause.frames.isdisjoint({"unnamed", "need"}) or not last.match.options:
            return []
        if last.role == "rejected" and clause.frames.isdisjoint(self.spec.requests):
            return []
        found = subjects_in([replace(last, role="")], self.routes.site, self.finder)
        return [replace(f, match=replace(f.match, sure=f.match.sure and f.match.kind != "person")) for f in found]

    def _carried(self, clause: Clause, wanted: frozenset[str]) -> list[Focus]:
        """The subject of a turn that names none. Any other name in it, even a rejected one, ends the old subject."""
        visit, frames, said = self.visit, clause.frames, self.understanding.words
        if visit.history.question == "confirm" and visit.subjects and not frames.isdisjoint({"affirm", "deny"}):
            guess = visit.subjects[0]
            return [Focus(Match(guess.match.kind)) if "deny" in frames else guess.settled()]
        if clause.mentions:
            return self._set_aside(clause)
        if "unnamed" in frames or ("inform" in frames and frames.isdisjoint(self.spec.requests)):
            return []
        is_group = bool(visit.subjects) and bool(visit.subjects[0].match.label)
        if not _PERSONAL.isdisjoint(said) or (visit.just_listed and (wanted & _OF_PEOPLE or is_group)):
            return list(visit.people or (visit.subjects if _PERSONAL.isdisjoint(said) else ()))
        return list(visit.subjects)


def _is_any(match: Match, types: tuple[str, ...]) -> bool:
    return any(isinstance(one, Room) and one.type in types for one in match.options[:1])
