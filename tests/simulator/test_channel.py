"""The text channel's error rate, and the audio channel."""

from random import Random

import jiwer
import numpy as np
import pytest
import soundfile

from support import program
from usher.turn import Expectation
from usher_simulator.channel import Acoustics
from usher_simulator.channel.text import TextChannel
from usher_simulator.experiment import lobby_of

SAID = ["yes", "could you look up the phone number of margaret ashworth", "room two two two", "where is the cafe"] * 60


def through(wer, seed):
    channel, chance = TextChannel(wer, lobby_of(None).sound_alikes.of), Random(seed)
    return [channel.carry(text, Expectation(), chance).text for text in SAID]


@pytest.mark.parametrize("wer", [0, 5, 10, 20, 40])
@pytest.mark.parametrize("seed", range(3))
def test_the_error_rate_is_met_within_a_point(wer, seed):
    assert 100 * jiwer.wer(SAID, through(wer, seed)) == pytest.approx(wer, abs=1)


def test_words_are_replaced_dropped_and_added_and_names_are_not_spared():
    heard = through(20, 0)
    errors = jiwer.process_words(SAID, heard)
    assert errors.substitutions > errors.deletions > 0 < errors.insertions
    assert any("ashworth" not in text for text in heard[1::4])


def test_a_word_is_misheard_as_one_that_sounds_like_it():
    rivals = lobby_of(None).sound_alikes.of("four")
    assert "for" in rivals
    assert "four" not in rivals


@pytest.mark.parametrize(("snr", "is_heard"), [(30, True), (-25, False)])
def test_audio_is_heard_unless_noise_drowns_it(vosk_model, tmp_path, snr, is_heard):
    from usher_simulator.channel.audio import AudioChannel

    program("flite")
    soundfile.write(tmp_path / "hiss.wav", np.random.default_rng(0).normal(0, 0.1, 16000), 16000)
    channel = AudioChannel(Acoustics(vosk_model, tmp_path / "hiss.wav", snr), lobby_of(None).site)
    heard = channel.carry("where is margaret ashworth", Expectation(), Random(0))
    assert ("Margaret Ashworth" in heard.text) == is_heard
