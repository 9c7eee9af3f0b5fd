"""The judge, on made-up replies about the demo building."""

from dataclasses import replace

import pytest

from usher.turn import Reply
from usher_domain.directions import directions
from usher_simulator.experiment import lobby_of
from usher_simulator.judge import Exchange
from usher_simulator.visitor.behaviour import Move
from usher_simulator.visitor.goals import Request
from usher_simulator.visitor.subjects import Subject

PHONE = "The phone number for Folasade Adeyemi is +44 113 496 0511."
OTHERS_PHONE = "The phone number for Yusuf Demirci is +44 113 496 0919."
NOT_FOUND = "Sorry, I can't find that person. Please ask at the Welcome Desk, room G01."
NO_PHONE = "I have no phone number for Folasade Adeyemi, but you can ask me for the room."


def mayor():
    return next(person for person in lobby_of(None).site.people if person.role == "Mayor")


def judged(target, details, *replies):
    request = Request(Subject("person", "name", target, "", ""), tuple(details.split("+")))
    exchanges = [Exchange(Move("", request, ()), Reply(text=one) if isinstance(one, str) else one) for one in replies]
    verdict = lobby_of(None).judge.verdict((request,), exchanges)
    return "complete" if verdict.complete else "wrong" if verdict.wrong else "missed"


@pytest.mark.parametrize(
    ("details", "replies", "expected"),
    [
        ("phone", [PHONE], "complete"),
        ("phone", [NOT_FOUND, "Did you mean Yusuf Demirci?", PHONE], "complete"),
        ("phone", [NOT_FOUND], "missed"),
        ("phone", [NO_PHONE], "missed"),
        ("phone+email", [PHONE], "missed"),
        ("phone", [OTHERS_PHONE, PHONE], "wrong"),
        ("phone", [PHONE.replace("0511", "0512")], "wrong"),
        ("phone", [PHONE.replace("0511", "051")], "wrong"),
        ("email", ["The e-mail address for Folasade Adeyemi is mayor@example.org."], "wrong"),
        ("locate", ["Folasade Adeyemi is in room 103, on the first floor. Shall I take you there?"], "complete"),
        ("locate", ["Folasade Adeyemi is in room 104, on the first floor."], "wrong"),
        ("locate", ["Folasade Adeyemi is in room 103, on the second floor."], "wrong"),
        ("locate", ["Folasade Adeyemi is in room G01, on the first floor."], "wrong"),
        ("locate", ["Did you mean room 104?"], "missed"),
        ("describe", ["Folasade Adeyemi is a Mayor in Executive."], "complete"),
        ("describe", ["Margaret Ashworth is a Deputy Mayor in Executive."], "wrong"),
        ("guide", [Reply(go_to="103")], "complete"),
        ("guide", [Reply(go_to="104"), Reply(go_to="103")], "wrong"),
        ("phone", [PHONE, Reply(go_to="103")], "wrong"),
    ],
)
def test_answers_about_a_person(details, replies, expected):
    assert judged(mayor(), details, *replies) == expected


def test_only_not_found_is_right_for_a_stranger():
    assert judged(None, "phone", NOT_FOUND) == "complete"
    assert judged(None, "phone", "Sorry, could you say that another way?") == "missed"
    assert judged(None, "phone", NOT_FOUND, PHONE) == "wrong"


def test_a_detail_that_the_site_lacks_must_be_admitted():
    assert judged(replace(mayor(), phone=""), "phone", NO_PHONE) == "complete"
    assert judged(replace(mayor(), phone=""), "phone", PHONE) == "wrong"
    assert judged(mayor(), "describe", NO_PHONE.replace("phone number", "room")) == "missed"


@pytest.mark.parametrize(("room", "expected"), [("103", "complete"), ("104", "wrong"), ("G03", "wrong")])
def test_directions_must_lead_to_the_right_room(room, expected):
    routes = lobby_of(None).knowledge.routes
    way = directions(routes, routes.route(routes.start, room, False))
    assert judged(mayor(), "directions", Reply(text=way, route_to=room)) == expected
