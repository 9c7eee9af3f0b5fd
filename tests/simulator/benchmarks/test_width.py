"""The generated sites, their questions, and what the commands import."""

import random

import pytest

from usher_domain.routes import Routes
from usher_simulator.benchmarks.width.__main__ import NUMERIC, SPEECH, loaded
from usher_simulator.benchmarks.width.questions import misspelt, questions
from usher_simulator.benchmarks.width.sites import write_site
from usher_simulator.benchmarks.width.table import Limit, keeps_to


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return write_site(tmp_path_factory.mktemp("width") / "site", 2000)


def test_a_generated_site_has_varied_people_in_rooms_that_can_be_reached(site):
    assert len(site.people) == 2000
    assert len({person.name.split()[-1] for person in site.people}) > 1400
    routes = Routes(site)
    assert all(routes.route(routes.start, person.room, True) for person in site.people[::97])


def test_questions_differ_and_name_strangers_only_where_meant(site):
    asked, names = questions(site, 40), {person.name for person in site.people}
    assert all(len(set(texts)) == 40 for texts in asked.values())
    assert all(any(name in text for name in names) for text in asked["a full name"])
    assert not any(name in text for name in names for text in asked["an unknown name"])
    assert all(misspelt(name, random.Random(name)) != name for name in names)


@pytest.mark.parametrize(
    ("limit", "within", "beyond"),
    [
        (Limit.TURN, [2, 9, 6], [2, 2, 6.1]),
        (Limit.LINEAR, [1, 2, 19], [1, 2, 21]),
        (Limit.EDIT, [1, 1, 2], [1, 2.1, 1]),
    ],
)
def test_each_limit_can_be_met_and_missed(limit, within, beyond):
    assert keeps_to(limit, [50, 5000, 50000], within)
    assert not keeps_to(limit, [50, 5000, 50000], beyond)


def test_help_loads_no_numeric_library(tmp_path):
    assert loaded(NUMERIC | {"typer"}, tmp_path, "--help") == "typer"


def test_a_typed_chat_loads_no_speech_library(tmp_path):
    assert loaded(SPEECH | {"numpy"}, tmp_path, "chat", typed="where is the lift") == "numpy"
