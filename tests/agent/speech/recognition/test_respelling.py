"""Names written in the words that the model has."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from usher.speech.recognition.pronouncing import dictionary, sound_of_all, ways_to_say
from usher.speech.recognition.respelling import Respeller
from usher.speech.recognition.sounds import distance, unlikeness


def knows(word):
    return len(word) <= 5 and word in dictionary()


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    return tmp_path_factory.mktemp("cache") / "respellings.json"


@pytest.fixture(scope="module")
def respeller(store):
    store.write_text('{"cut off')
    return Respeller(knows, store)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.from_regex(r"([bdgklmnprstvz][aeiou]n?){2,4}", fullmatch=True))
def test_a_respelling_is_known_words_that_sound_like_the_name(respeller, name):
    sound = ways_to_say(name)[0]
    spelling = respeller.respell(sound)
    assert all(map(knows, spelling.split()))
    assert unlikeness(sound, sound_of_all(spelling)) <= 0.3


def test_respellings_are_kept_for_the_next_start(respeller, store):
    first = respeller.spellings(["Balogun"])
    assert all(first["Balogun"])
    assert Respeller(lambda word: False, store).spellings(["Balogun"]) == first


def test_alike_sounds_are_nearer_than_unlike_ones():
    assert 0 == distance("bat", "bat") < distance("bat", "pat") < distance("bat", "sat")
