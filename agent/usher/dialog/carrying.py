"""The subject of a turn that names none."""

from dataclasses import replace

from usher.dialog.focus import Focus
from usher.dialog.scene import PERSONAL, THEM, Scene
from usher.dialog.subjects import subjects_in
from usher_domain.finding.match import Match

_OF_PEOPLE = {"phone", "email", "call", "presence", "spell", "describe"}
_POINTERS = THEM | {"it", "its", "that", "there", "this", "one", "those", "too", "also", "again", "well"}
_BRIEF = 4  # Words.


def carried(scene: Scene, wanted: frozenset[str]) -> list[Focus]:
    """Any name in the turn, even an unknown or a rejected one, ends the old subject."""
    visit, frames = scene.visit, scene.frames
    if scene.question == "confirm" and visit.subjects and not frames.isdisjoint({"affirm", "deny"}):
        guess = visit.subjects[0]
        return [Focus(Match(guess.match.kind)) if "deny" in frames else guess.settled()]
    if scene.mentions:
        return _set_aside(scene)
    if "unnamed" in frames or ("inform" in frames and not scene.has_request):
        return []
    is_group = bool(visit.subjects) and bool(visit.subjects[0].match.label)
    of_people = scene.says(PERSONAL) or (visit.just_listed and bool(wanted & _OF_PEOPLE or is_group))
    subjects = visit.people if of_people else visit.subjects
    # A spoken sentence with no word that points back may have had a name that we failed to hear.
    heard = scene.understanding
    may_have_lost_name = heard.spoken and len(heard.words) > _BRIEF and not scene.says(_POINTERS)
    is_doubtful = may_have_lost_name and scene.has_request and "guide" not in wanted and "deny" not in frames
    return [focus.doubted() if is_doubtful else focus for focus in subjects]


def _set_aside(scene: Scene) -> list[Focus]:
    """A request whose only name seemed to be no subject is most likely about that name after all."""
    last = scene.mentions[-1]
    if not last.role or not last.match.options or not scene.frames.isdisjoint({"unnamed", "need"}):
        return []
    if last.role == "rejected" and not scene.has_request:
        return []
    found = subjects_in([replace(last, role="")], scene.site, scene.finder)
    return [focus.doubted() if focus.match.kind == "person" else focus for focus in found]
