"""The visitor: its wordings, its goals, and how it takes what the agent says."""

import re
from pathlib import Path
from random import Random

import pytest

import usher_simulator
from talking import agent_for, fresh_conversation, say
from usher.understanding.corpus import read_utterances
from usher_domain.words import words
from usher_simulator.experiment import lobby_of
from usher_simulator.visitor.behaviour import TRIES
from usher_simulator.visitor.goals import Request
from usher_simulator.visitor.subjects import Subject
from usher_simulator.visitor.wording import wordings

MAYOR = "Folasade Adeyemi"
PHONE = f"The phone number for {MAYOR} is +44 113 496 0511."
NOT_FOUND = "Sorry, I can't find that person. Please ask a member of staff."


def shape(template):
    """With every name and every pronoun alike."""
    template = re.sub(r"\{(he|him|his)\}|\b(he|she|him|her|his)\b", "pronoun", template.replace("{it}", "it"))
    return words(re.sub(r"(the )?(<\w+>|\{\w+\})", "blank", template))


def about_the_mayor(detail, seed=0):
    """Gives a function from the agent's reply to the visitor's next move, once the request has been made."""
    lobby = lobby_of(None)
    [mayor] = [person for person in lobby.site.people if person.name == MAYOR]
    subject = Subject("person", "part", mayor, "adeyemi", "folasade adeyemi", "adeyemi")
    talk = lobby.visitor((Request(subject, (detail,)),), Random(seed)).talk()

    def reply(text):
        try:
            return talk.send(lobby.replies.hear(text))
        except StopIteration:
            return None

    if not next(talk).is_try:
        reply("Hello.")
    return reply


def test_no_wording_is_in_the_training_data():
    learnt = {shape(utterance.template) for utterance in read_utterances()}
    lists = [*wordings()["moves"].values(), *(one for acts in wordings()["requests"].values() for one in acts.values())]
    own = [wording for one in lists for wording in one if shape(wording) != ("blank",)]  # A bare name is no wording.
    assert len(own) > 200
    assert [wording for wording in own if shape(wording) in learnt] == []
    assert shape("where is {person}") in learnt  # So an overlap would be seen.


def test_goals_hold_enough_of_each_difficulty():
    goals = [lobby_of(None).goals.draw(Random(seed)) for seed in range(1000)]

    def share(is_so):
        return sum(any(map(is_so, goal)) for goal in goals) / len(goals)

    assert share(lambda request: len(request.details) > 1) >= 0.3
    assert share(lambda request: request.follows) >= 0.3
    assert share(lambda request: request.subject.manner == "ambiguous") >= 0.1
    assert share(lambda request: request.subject.manner == "unknown") >= 0.1
    assert share(lambda request: request.subject.manner == "misspoken") > 0
    assert all("guide" not in request.details for goal in goals for request in goal[:-1])


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("answer", [NOT_FOUND, "", "Who are you looking for?"])
def test_it_gives_up_after_three_tries(seed, answer):
    reply = about_the_mayor("phone", seed)
    moves = list(iter(lambda: reply(answer), None))
    assert sum(move.is_try for move in moves) == TRIES - 1


@pytest.mark.parametrize("detail", ["phone", "email", "locate", "describe", "directions", "guide"])
def test_it_stops_asking_once_the_agent_has_answered(detail):
    asked = {"describe": "who is", "locate": "where is", "guide": "take me to"}.get(detail, f"{detail} for")
    move = about_the_mayor(detail)(say(fresh_conversation(agent_for()), f"{asked} {MAYOR}").text)
    assert move is None or not move.is_try


def test_another_detail_is_no_answer():
    assert about_the_mayor("locate")(PHONE).frames == ("locate",)
    assert about_the_mayor("locate")(f"{MAYOR} is a Mayor in Executive.").frames == ("locate",)


def test_it_corrects_an_answer_about_somebody_else():
    move = about_the_mayor("phone")("The phone number for Yusuf Demirci is +44 113 496 0919.")
    assert move.frames == ("deny", "inform")
    assert "folasade" in move.text


@pytest.mark.parametrize(
    ("question", "frame"),
    [
        (f"Did you mean {MAYOR}?", "affirm"),
        ("Did you mean Yusuf Demirci?", "deny"),
        (f"{MAYOR} is in room 103. Did you mean Yusuf Demirci?", "deny"),
        (f"Which do you mean: Yusuf Demirci of Executive or {MAYOR} of Executive?", "inform"),
    ],
)
def test_it_answers_questions_truthfully(question, frame):
    move = about_the_mayor("phone")(question)
    assert (move.frames[0], move.is_try) == (frame, False)


def test_it_answers_again_when_its_answer_was_not_caught():
    reply = about_the_mayor("phone")
    reply(f"Did you mean {MAYOR}?")
    assert reply("Sorry, was that a yes or a no?").frames == ("affirm",)


def test_it_spells_when_asked():
    asked = "Sorry, I can't find that person. Could you spell the surname? Or ask a member of staff."
    assert re.search("a .*d .*e .*y .*e .*m .*i", about_the_mayor("phone")(asked).text)


@pytest.mark.parametrize(("detail", "name"), [("guide", "Yusuf Demirci"), ("phone", MAYOR)])
def test_it_stops_a_trip_that_it_did_not_ask_for(detail, name):
    assert about_the_mayor(detail)(f"Follow me to {name}'s room, 104.").frames == ("stop",)


def test_every_response_that_the_simulator_listens_for_is_in_the_domain():
    sources = Path(usher_simulator.__file__).parent.rglob("*.py")
    named = {
        name
        for path in sources
        if "benchmarks" not in path.parts
        for name in re.findall(r"utter_\w+(?=\")", path.read_text("utf-8"))
    }
    assert named and named - lobby_of(None).knowledge.spec.responses.keys() == set()
