"""How a visitor pursues its goal. All that it learns of the agent is the text of each reply."""

import re
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from random import Random

from usher_domain.building import Person, Site
from usher_simulator.replies import Heard, holds, names
from usher_simulator.visitor.goals import Goal, Request, room_of
from usher_simulator.visitor.intentions import GO_ON, Intentions
from usher_simulator.visitor.subjects import Subject, plain
from usher_simulator.visitor.wording import Wording, wordings

TRIES = 3
QUESTIONS = 3  # How many of the agent's questions it answers before it counts a try as failed.

_ASIDES = {
    "start": ("greet", "help", "identity", "wellbeing", "off_topic"),
    "offer": ("deny", "thank", "acknowledge", "repeat", "off_topic"),
    "answered": ("thank", "acknowledge", "repeat", "banter", "off_topic"),
}
_LEADING = {"utter_follow_me", "utter_follow_me_part_way"}
_ASKING_AGAIN = {"utter_yes_or_no", "utter_not_caught", "utter_offer_again"}
_TELLS = {
    "locate": {"utter_person_room", "utter_place_room", "utter_place_floor", "utter_room_floor"}
    | {"utter_nearest", "utter_nearest_named", "utter_floor_unknown"},
    "phone": {"utter_phone"},
    "email": {"utter_email"},
    "describe": {"utter_person_is"},
    "occupants": {"utter_occupants", "utter_many_occupants"},
    "guide": _LEADING,
}
_WAY = re.compile(r"(?i)\b(walk|turn|straight|follow the|take the|ahead|behind you|on your|right here)\b")
_ORDINALS = ("first", "second", "third", "fourth")
_COURTEOUS, _SLIPS, _ACCEPTS, _SAYS_GOODBYE = 0.25, 0.03, 0.75, 0.5


@dataclass(frozen=True)
class Move:
    text: str
    request: Request | None  # The one in hand, or just dealt with.
    frames: tuple[str, ...]
    is_try: bool = False


Talk = Generator[Move, Heard, None]


class Visitor:
    def __init__(self, goal: Goal, site: Site, intentions: Intentions, chance: Random) -> None:
        self._goal, self._site, self._intentions, self._chance = goal, site, intentions, chance
        self._wording = Wording(intentions, chance)
        self._request: Request | None = None
        self._heard = Heard("", {})
        self._content = False  # Whether the last request was answered, so that the next can lean on it.

    def talk(self) -> Talk:
        """Yields each move, and is sent the reply to it."""
        for request in self._goal:
            if request.details != ("guide",) or request.follows != "subject":
                yield from self._aside()
            yield from self._pursue(request)
        if self._heard.question == "offer":
            yield from self._aside()
        if self._chance.random() < _SAYS_GOODBYE:
            yield from self._say(self._wording.move("goodbye"), ["goodbye"])

    def _say(self, text: str, frames: Sequence[str], is_try: bool = False) -> Talk:
        is_request = is_try and not {"affirm", "deny"} & {*frames}
        heard = yield Move(self._wording.disfluent(text, is_request), self._request, tuple(frames), is_try)
        if _ASKING_AGAIN.isdisjoint(heard.said) or not self._heard.question:  # Else the last question still stands.
            self._heard = heard
        if not _LEADING.isdisjoint(self._heard.said) and not self._wants_this_trip():
            self._heard = yield Move(self._wording.move("stop"), self._request, ("stop",))

    def _wants_this_trip(self) -> bool:
        request = self._request
        return request is not None and "guide" in request.details and self._is_about(request.subject)

    def _aside(self) -> Talk:
        situation = "start" if self._request is None else "offer" if self._heard.question == "offer" else "answered"
        if self._request is None or self._content:
            move = self._intentions.move(situation, _ASIDES[situation], self._chance)
            if move != GO_ON:
                yield from self._say(self._wording.move(move), [move])

    def _pursue(self, request: Request) -> Talk:
        """It cannot know that a name is missing from the directory, so "not found" makes it try again too."""
        first = self._first_try(request)
        self._request, self._content = request, False
        missing = request.details
        for attempt in range(TRIES):
            yield from self._say(*(self._another_try(request.subject, missing) if attempt else first), is_try=True)
            patience = QUESTIONS
            while missing := tuple(detail for detail in missing if not self._tells(detail, request.subject)):
                if not patience or not (answer := self._answer(request.subject, missing)):
                    break
                patience -= 1
                yield from self._say(*answer)
            else:
                self._content = True
                if self._heard.question == "confirm":  # About somebody whom it never asked for.
                    yield from self._say(self._wording.move("refuse"), ["deny"])
                return

    def _first_try(self, request: Request) -> tuple[str, Sequence[str]]:
        subject, wording, chance = request.subject, self._wording, self._chance
        follows = request.follows if self._content else ""
        if follows == "details":
            return wording.move("same_again", name=subject.called), ["inform"]
        if follows and request.details == ("guide",) and self._heard.question == "offer" and chance.random() < _ACCEPTS:
            return wording.move("accept"), ["affirm"]
        name = "" if follows else subject.called
        if name and subject.surname and chance.random() < _SLIPS:
            name = f"{plain(chance.choice(wordings()['strangers']['given']))} {wording.padding('repair')} {name}"
        text = wording.request(request.details, subject, name)
        if chance.random() < _COURTEOUS and (self._content or not self._heard.text):
            courtesy, frame = ("thanks", "thank") if self._content else ("greeting", "greet")
            return f"{wording.padding(courtesy)} {text}", [frame, *request.details]
        return text, request.details

    def _another_try(self, subject: Subject, missing: Sequence[str]) -> tuple[str, Sequence[str]]:
        told_of_another = all(not _TELLS.get(detail, set()).isdisjoint(self._heard.said) for detail in missing)
        if told_of_another and not self._is_about(subject):
            return self._wording.move("correction", subject.kind, name=subject.in_full), ["deny", "inform"]
        return self._wording.request(missing, subject, subject.in_full), missing

    def _is_about(self, subject: Subject) -> bool:
        return names(self._heard.text, subject.target, self._site)

    def _tells(self, detail: str, subject: Subject) -> bool:
        heard, target = self._heard, subject.target
        if detail == "directions":
            room = self._site.rooms.get(room_of(target)) if target else None
            return _WAY.search(heard.text) is not None and names(heard.text, room, self._site)
        return self._is_about(subject) and (heard.lacks(detail) or not _TELLS[detail].isdisjoint(heard.said))

    def _answer(self, subject: Subject, missing: Sequence[str]) -> tuple[str, Sequence[str]] | None:
        """To the agent's question, if it asked one that helps."""
        question, wording = self._heard.question, self._wording
        if question == "confirm":
            guess = self._heard.blank("utter_did_you_mean", "name")
            is_as_called = subject.kind == "place" and holds(subject.called, plain(guess))
            if is_as_called or names(guess, subject.target, self._site):
                return wording.move("confirm"), ["affirm"]
            if self._chance.random() < 0.5:
                return wording.move("refuse"), ["deny"]
            return wording.move("correction", subject.kind, name=subject.in_full), ["deny", "inform"]
        if question == "which":
            return self._choice(subject), ["inform"]
        if question == "spelling" and subject.surname:
            return wording.move("spelling", letters=" ".join(filter(str.isalpha, subject.surname))), ["inform"]
        if question in ("who", "where"):
            return wording.move("name", name=subject.in_full), ["inform"]
        if question == "offer" and "guide" in missing and self._is_about(subject):
            return wording.move("accept"), ["affirm"]
        return None

    def _choice(self, subject: Subject) -> str:
        """By name, by position or by what the agent told them apart by."""
        target, wording = subject.target, self._wording
        options = re.split(", | or ", self._heard.blank("utter_which", "options"))
        mine = [at for at, option in enumerate(options) if names(option, target, self._site)]
        if options != [""] and not mine:
            return wording.move("neither", name=subject.in_full)
        ways = [wording.move("name", name=subject.in_full)] * 2
        if isinstance(target, Person):
            traits = {"department": plain(target.department), "role": plain(target.role)}
            if target.name in self._site.shared_names:
                ways = [wording.move("with_department", name=subject.in_full, **traits)]
            telling = [trait for trait, value in traits.items() if sum(holds(plain(o), value) for o in options) == 1]
            ways += [wording.move(f"by_{trait}", **traits) for trait in telling]
        if len(mine) == 1 and mine[0] < len(_ORDINALS):
            ways.append(wording.move("by_position", ordinal=_ORDINALS[mine[0]]))
        return self._chance.choice(ways)
