"""How far a site's own utterances reach."""

import random

import pytest

from operating import site_in, visitor
from usher.agent import Agent
from usher.turn import Hypotheses
from usher.understanding.corpus import read_utterances

LESSONS = """
nlu:
- intent: ask+bins
  examples: |
    - when are the bins collected
    - what day is rubbish collection
- intent: request+guide
  examples: |
    - beam me over to the [library](place)
- intent: request+joke
  examples: |
    - dance for me
    - call me a fire engine
- intent: ask+fact
  examples: |
    - where is the sauna
"""


@pytest.fixture(scope="module")
def agent(tmp_path_factory):
    files = {"nlu/ours.YML": LESSONS, "domain.yml": "frames: {topics: [bins]}"}
    return Agent.load(site_in(tmp_path_factory.mktemp("lessons") / "site", files))


@pytest.mark.parametrize(
    ("text", "frames"),
    [
        ("When are the bins collected?", {"bins"}),
        ("when do they collect the bins", {"bins"}),
        ("dance for me", {"joke"}),
        ("beam me over to the Heron Room", {"guide"}),
        ("when are you open", {"fact"}),
        ("where is the shower", {"locate"}),
        ("there is a fire, call a fire engine", {"emergency"}),
    ],
)
def test_a_lesson_reaches_turns_like_it_and_no_further(agent, text, frames):
    assert agent.knowledge.understander.understand(Hypotheses(text)).frames == frames


def test_other_turns_are_understood_as_before(agent):
    plain, taught = Agent.load().knowledge.understander, agent.knowledge.understander
    turns = [Hypotheses(one.text) for one in random.Random(0).sample(read_utterances(), 150)]
    assert len([turn for turn in turns if plain.understand(turn).frames != taught.understand(turn).frames]) <= 1


def test_a_negated_lesson_does_not_move_the_robot(agent):
    assert visitor(agent)("don't beam me over to the library").go_to is None
    assert visitor(agent)("beam me over to the library").go_to == "G15"
