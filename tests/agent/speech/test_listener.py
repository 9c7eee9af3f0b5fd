"""Where turns start and end, with real Vosk and the real dialog's sense of a whole turn."""

import numpy as np
import pytest
import soundfile
import soxr

from acoustics import at_level, babble, fan, joined, said, silence
from usher.agent import Agent
from usher.conversation import Conversation
from usher.speech import listener as listening
from usher.speech.audio import RATE, to_pcm
from usher.speech.listener import Final, Interim, Listener, hear_file
from usher.speech.recognition.recogniser import Recogniser
from usher.turn import Expectation
from usher_domain.errors import UsherError

QUESTION = "where is the library"


@pytest.fixture(scope="module")
def agent():
    with Agent.load() as agent:
        yield agent


@pytest.fixture(scope="module")
def recogniser(vosk_model, agent):
    return Recogniser(vosk_model, agent.site)


@pytest.fixture
def listener(recogniser, agent):
    return Listener(recogniser, Conversation(agent).is_complete)


def results(listener, sound, chunk=1024, **expected):
    """Each result, with the second of the audio at which it came."""
    pcm = to_pcm(sound)
    return [
        (min(start + chunk, len(pcm)) / 2 / RATE, result)
        for start in range(0, len(pcm), chunk)
        for result in listener.feed(pcm[start : start + chunk], Expectation(**expected))
    ]


def turns(listener, sound, **options):
    heard = results(listener, sound, **options)
    return [(second, result.hypotheses.text.lower()) for second, result in heard if isinstance(result, Final)]


def test_a_whole_question_is_shown_as_it_grows_and_ends_after_a_short_pause(listener):
    *interims, (second, final) = results(listener, joined(0.5, said(QUESTION), 1), chunk=333)
    assert any(isinstance(one, Interim) and one.text.startswith("where") for _, one in interims)
    assert "library" in final.hypotheses.text.lower()
    assert 0.15 < second - 0.5 - len(said(QUESTION)) / RATE < 0.45


@pytest.mark.parametrize(("before", "after"), [("room", "two oh five"), ("where is room two", "oh five")])
def test_a_pause_in_a_room_number_ends_no_turn(listener, before, after):
    ((_, text),) = turns(listener, joined(0.5, said(before), 1, said(after), 2))
    assert "205" in text


@pytest.mark.parametrize("noise", [np.zeros, fan, babble])
@pytest.mark.parametrize("moving", [False, True])
def test_silence_fans_and_babble_start_no_turn(listener, noise, moving):
    sound = noise(6 * RATE)
    assert results(listener, sound * 0.03 / (sound.std() or 1), moving=moving) == []


def test_a_crowd_that_arrives_is_no_turn(listener):
    assert turns(listener, joined(1, at_level(babble(7 * RATE), said(QUESTION), -10))) == []
    assert not listener.in_turn


@pytest.mark.parametrize("noise", [fan, babble])
def test_a_question_in_noise_is_one_turn(listener, noise):
    sound = joined(2, said(QUESTION), 3)
    ((_, text),) = turns(listener, sound + at_level(noise(len(sound)), said(QUESTION), -10))
    assert "library" in text


def test_stop_is_passed_on_before_the_visitor_has_finished_and_the_rest_follows(listener):
    speech = said("stop, I would rather go to the library instead")
    (second, first), (_, whole) = turns(listener, joined(0.5, speech, 2), moving=True)
    assert first.startswith("stop")
    assert second < 1.7
    assert "library" in whole


def test_a_stop_too_faint_to_start_a_turn_still_halts_the_robot(listener):
    sound = joined(2, said("stop"), 1.5)
    assert "stop" in turns(listener, sound + at_level(fan(len(sound)), said("stop"), -2), moving=True)[0][1]


def test_flush_ends_the_turn_at_once(listener):
    assert turns(listener, joined(0.5, said(QUESTION))) == []
    (final,) = listener.flush()
    assert "library" in final.hypotheses.text.lower()
    assert listener.flush() == []


def test_endless_talk_is_cut_into_turns(listener, monkeypatch):
    monkeypatch.setattr(listening, "LONGEST_TURN_SECONDS", 2)
    assert len(turns(listener, joined(0.5, *[said(QUESTION)] * 4))) >= 2


@pytest.mark.parametrize(
    ("name", "rate", "channels"),
    [("a.wav", 8000, [1]), ("a.flac", 44100, [1, -1]), ("a.ogg", 48000, [0, 1]), ("quiet.wav", 22050, [0.01])],
)
def test_a_recording_is_one_turn_in_any_format(recogniser, tmp_path, name, rate, channels):
    sound = soxr.resample(joined(said("hello"), 2, said(QUESTION)), RATE, rate)
    soundfile.write(tmp_path / name, np.outer(sound, channels), rate)
    text = hear_file(tmp_path / name, recogniser, Expectation()).text.lower()
    assert "hello" in text
    assert "library" in text


def test_a_recording_of_one_word_with_no_silence_around_it_is_heard(recogniser, tmp_path):
    soundfile.write(tmp_path / "a.wav", said("yes"), RATE)
    assert hear_file(tmp_path / "a.wav", recogniser, Expectation("offer")).text == "yes"


@pytest.mark.parametrize("make", [lambda: silence(0), lambda: silence(1), lambda: fan(RATE), lambda: babble(4 * RATE)])
def test_a_recording_without_a_visitor_has_no_words(recogniser, tmp_path, make):
    soundfile.write(tmp_path / "a.wav", make() / 20, RATE)
    assert hear_file(tmp_path / "a.wav", recogniser, Expectation()).text == ""


def test_a_bad_recording_is_named_with_its_fault(recogniser, tmp_path):
    (tmp_path / "notes.wav").write_text("not audio")
    soundfile.write(tmp_path / "long.flac", silence(61), RATE)
    faults = {"notes.wav": "WAV, FLAC or OGG", "long.flac": "60 seconds", "gone.wav": "No such file"}
    for name, fault in faults.items():
        with pytest.raises(UsherError, match=f"{name}.*{fault}"):
            hear_file(tmp_path / name, recogniser, Expectation())
