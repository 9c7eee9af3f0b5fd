"""Teaching, through the lines that an operator types."""

import asyncio

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from operating import append, site_in, snapshot, visitor
from usher.agent import Agent
from usher.policy.checks import story_problems
from usher.teaching.commands import Commands
from usher.teaching.glossary import FRAMES
from usher.teaching.storing import store_fact, store_utterance
from usher.teaching.teacher import Teacher
from usher.teaching.utterances import marked, spoken_frames
from usher.understanding.corpus import read_utterances
from usher_domain.errors import UsherError
from usher_domain.sheets.cells import tidy
from usher_domain.site_settings import read_settings
from usher_domain.spec import read_spec
from usher_domain.words import words


class Operator:
    def __init__(self, folder):
        self.folder, self.agent = folder, Agent.load(folder, clock=lambda: 0.0)
        self.commands = Commands(Teacher(self.agent))

    def types(self, *lines):
        return [asyncio.run(self.commands.take(line)) for line in lines][-1]

    def choice(self, command, text):
        return next(row.split()[0] for row in self.types(command).notes if text in row)


@pytest.fixture
def operator(tmp_path):
    return Operator(site_in(tmp_path / "site"))


def test_a_later_frame_replaces_an_earlier_one_and_undo_restores_each(operator):
    untouched = snapshot(operator.folder)
    first = operator.types("where is Wei Chen").reply
    assert "0327" in operator.types(operator.choice("/frame", "a phone number")).reply
    assert "wei.chen@" in operator.types("/FR Email").reply
    [lesson] = read_utterances([operator.folder / "nlu/taught.yml"])
    assert (lesson.labels, lesson.template) == (("ask", "email"), "where is <person>")
    assert "0327" in operator.types("/undo").reply
    assert operator.types("/undo").reply == first
    assert snapshot(operator.folder) == untouched


def test_a_name_that_fits_several_is_chosen_by_number(operator):
    operator.types("what is Bobo's phone number")
    assert "0378" in operator.types(operator.choice("/name Evans", "Payroll")).reply


def test_a_near_match_is_put_to_the_operator_before_it_is_stored(operator):
    untouched = snapshot(operator.folder)
    assert "Wei Chen" in operator.types("/name Bobo = Wei Chenn").notes[0]
    assert snapshot(operator.folder) == untouched


@pytest.mark.parametrize(("turn", "name"), [("where is the love", "love"), ("i want my mummy", "mummy")])
def test_everyday_words_can_become_a_name(operator, turn, name):
    assert "room 113" in operator.types(turn, f"/name {name} = room 113").reply


def test_a_taught_action_holds_whatever_was_said_before(operator):
    operator.types("where is the library", "/action tell_room")
    ask = visitor(operator.agent)
    for before in ["hello", "what is Wei Chen's phone", "where is Wei Chen", "tell me a joke", "where is Bobo"]:
        ask(before)
        assert ask("where is the canteen").actions == ("action_tell_room",)
    assert ask("hello, where is the canteen").actions == ("action_tell_room",)
    assert "utter_offer_guide" in ask("where is Lucy Chen").actions


def test_a_follow_up_is_taught_with_the_turn_that_it_needs(operator):
    operator.types("hello", "what is Wei Chen's phone", "and Lucy Chen", "/action tell_phone offer_guide")
    assert (operator.folder / "stories/taught.yml").read_text().count("intent:") == 2
    assert story_problems(operator.folder) == []
    ask = visitor(operator.agent)
    assert ask("what is the phone number of the mayor").actions == ("action_tell_phone",)
    assert ask("and Linh Nguyen").actions == ("action_tell_phone", "utter_offer_guide")


def test_a_later_action_replaces_an_earlier_one(operator):
    operator.types("where is the library", "/action tell_room")
    assert "Shall I" in operator.types("/action tell_room, offer_guide").reply
    assert (operator.folder / "stories/taught.yml").read_text().count("story:") == 1


def test_an_answer_can_be_about_one_room_only(operator):
    assert operator.types("when does the library close", "/answer At 7 pm.").reply == "At 7 pm."
    assert "G15" in operator.types("where is the library").reply
    assert "7 pm" not in operator.types("when does the canteen close").reply


def test_a_question_can_be_moved_to_another_answer(operator):
    operator.types("are pets allowed")
    assert "Tanner Street" in operator.types(operator.choice("/answer", "car park")).reply
    assert sum("are pets allowed" in fact.ask for fact in operator.agent.site.facts) == 1


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (["/frame phone"], "Say something"),
        (["/undo"], "nothing to undo"),
        (["/farme"], "Did you mean /frame"),
        (["?!"], "at least one word"),
        (["hello", "/frame fone"], "Did you mean phone"),
        (["hello", "/frame arrived"], "not among"),
        (["hello", "/frame off_topic greet"], "cannot go with"),
        (["hello", "/frame", "99"], "from 1 to"),
        (["hello", "/action utter_follow_me"], "not among"),
        (["hello", "/answer n/a"], "words of its own"),
        (["where is the library", "/action guide"], "only when `wanted=guide"),
        (["where is Wei Chen", "/action tell_phone"], "this turn has `goal=locate"),
        (["where are Wei Chen and Lucy Chen", "/action tell_room"], "several subjects"),
        (["/name Lucy Chen = Wei Chen"], "already names"),
        (["/name Roz = Rosalind Achterberg"], "no person or room"),
        (["/name a;b = Wei Chen"], "semicolon"),
        (["hello", "/name Wei Chen"], "which words"),
    ],
)
def test_a_refusal_gives_its_reason_and_stores_nothing(operator, lines, reason):
    untouched = snapshot(operator.folder)
    with pytest.raises(UsherError, match=reason):
        operator.types(*lines)
    assert snapshot(operator.folder) == untouched


def test_a_lesson_that_the_operators_own_file_contradicts_is_refused(operator):
    append(operator.folder / "nlu/mine.yml", "nlu:\n- intent: request+joke\n  examples: |\n    - dance for me\n")
    with pytest.raises(UsherError, match=r"listed under request\+joke and"):
        operator.types("dance for me", "/frame trick")
    assert not (operator.folder / "nlu/taught.yml").exists()


def test_undo_never_loses_a_later_edit(operator):
    operator.types("/name Bobo = Wei Chen")
    append(operator.folder / "people.csv", "Odile Varga,,,,,,,,\n")
    with pytest.raises(UsherError, match="edited since"):
        operator.types("/undo")
    assert "Odile Varga" in (operator.folder / "people.csv").read_text()


@pytest.mark.parametrize(
    "written",
    [
        '# Ours.\nname: "Hall"  # Short.\nstart: 0.10\nhelp_desk: 010\nfacts:\n  - ask: [any wifi]\n    answer: No\n',
        "Name: Hall\nFacts:\n- Ask:\n  - any wifi\n  Answer: |\n    None.\n",
        "# Only a comment.\n",
        "name: Hall\n",
    ],
)
def test_the_operators_own_lines_stay_as_written(tmp_path, written):
    (tmp_path / "site.yml").write_text(written)
    store_fact(tmp_path, "any parking", "None here.")
    assert (tmp_path / "site.yml").read_text().startswith(written)
    assert read_settings(tmp_path / "site.yml").facts[-1].ask == ("any parking",)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from([*"[](){}\"':#-|&*\\\n\x1b é", "person", "[x](place)", "yes", "0.10"])).map("".join))
def test_typed_words_stay_text(tmp_path_factory, typed):
    folder, typed = tmp_path_factory.mktemp("site"), f"{typed} ok {typed}"
    store_utterance(folder, "ask+fact", marked(typed, []))
    [lesson] = read_utterances([folder / "nlu/taught.yml"])
    assert words(lesson.text) == words(typed)
    assert not any(part.entity for part in lesson.parts)
    store_fact(folder, tidy(typed), tidy(typed))
    [fact] = read_settings(folder / "site.yml").facts
    assert (fact.ask, fact.answer) == ((tidy(typed),), tidy(typed))


def test_every_frame_is_explained():
    assert set(FRAMES) == set(spoken_frames(read_spec()))
