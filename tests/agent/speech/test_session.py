"""The whole spoken loop in a simulated room, where the reply comes back into the microphone late and reverberant."""

import asyncio
import shutil

import numpy as np
import onnxruntime
import pytest

from acoustics import joined, room_response, said, silence
from usher.agent import Agent
from usher.speech.audio import FRAME_BYTES, FRAME_SAMPLES, FRAME_SECONDS, split_frames, to_pcm, to_samples
from usher.speech.listener import Final
from usher.speech.session import SpokenSession
from usher.speech.speaker import Speaker
from usher.speech.voice import Voice
from usher.turn import Reply
from usher_domain.files import DEMO_SITE

ECHO_SAMPLES = 18432


class PromptSpeaker(Speaker):
    """Has all of a reply ready at once, so that a busy machine changes nothing."""

    def say(self, spoken):
        super().say(spoken)
        self._making.result()


class Lobby:
    def __init__(self, model, voice, delay=0.25, gain=0.7, site=None):
        self.now, self.turns, self.replies = 0.0, [], []
        self.agent = Agent.load(site, clock=lambda: self.now)
        self.speaker = PromptSpeaker(voice.clauses)
        self.session = SpokenSession(self.agent, model, self.speaker, self._note)
        self._response = np.fft.rfft(room_response(delay, gain), ECHO_SAMPLES)
        self._echo = np.zeros(ECHO_SAMPLES)
        self._chance = np.random.default_rng(0)

    def hear(self, *parts):
        async def run():
            for frame in split_frames(to_pcm(joined(*parts))):
                played = self.speaker.draw(FRAME_BYTES)
                if any(played):
                    self._echo += np.fft.irfft(np.fft.rfft(to_samples(played), ECHO_SAMPLES) * self._response)
                heard = to_samples(frame) + self._echo[:FRAME_SAMPLES] + self._chance.normal(0, 0.001, FRAME_SAMPLES)
                self._echo = joined(self._echo[FRAME_SAMPLES:], FRAME_SECONDS)
                self.now += FRAME_SECONDS
                await self.session.hear(to_pcm(heard), played)

        asyncio.run(run())

    def hear_out(self):
        while self.speaker.busy:
            self.hear(0.32)

    def wait(self, seconds):
        self.now += seconds
        asyncio.run(self.session.poll())

    def _note(self, event):
        if isinstance(event, Final):
            self.turns.append(event.hypotheses.text)
        elif isinstance(event, Reply):
            self.replies.append(event)


@pytest.fixture(scope="module")
def voice(voice_file):
    onnxruntime.set_seed(0)
    return Voice(voice_file)


@pytest.mark.parametrize(("delay", "gain"), [(0.05, 1.0), (0.45, 0.7)])
def test_the_agent_never_answers_its_own_voice_and_hears_stop_over_it(vosk_model, voice, delay, gain):
    lobby = Lobby(vosk_model, voice, delay, gain)
    lobby.hear(0.5, said("where is the library"), 1)
    lobby.hear_out()
    lobby.hear(2.5)
    assert len(lobby.turns) == 1

    lobby.hear(said("take me to the wedding room"), 1)
    assert lobby.replies[-1].go_to == "G09"
    assert lobby.speaker.busy
    lobby.hear(said("stop", "awb"), 1)
    assert lobby.replies[-1].stop
    assert not lobby.agent.robot.status().moving
    lobby.hear_out()
    lobby.hear(2)
    assert len(lobby.turns) == 3


def test_a_visitor_can_interrupt_a_long_answer(vosk_model, voice):
    lobby = Lobby(vosk_model, voice)
    lobby.hear(0.5, said("what are the contact details of the library"), 4)
    assert lobby.speaker.busy
    lobby.hear(said("where is the wedding room"))
    assert lobby.speaker.paused
    lobby.hear(1.2)
    assert "G09" in lobby.replies[-1].text
    assert len(lobby.turns) == 2


def test_an_answer_on_the_heels_of_the_question_is_heard(vosk_model, voice):
    lobby = Lobby(vosk_model, voice)
    lobby.hear(0.5, said("where is Chen"), 1.5)
    lobby.hear_out()
    assert lobby.session.conversation.expectation.question == "which"
    lobby.hear(said("Lucy Chen"), 1.2)
    assert "108" in lobby.replies[-1].text


def test_arrival_is_announced_and_an_idle_visit_ends(vosk_model, voice):
    lobby = Lobby(vosk_model, voice, gain=0)
    lobby.hear(0.5, said("take me to the library"), 1)
    lobby.speaker.hush()
    lobby.wait(300)
    assert lobby.replies[-1].frames == ("arrived",)
    assert lobby.speaker.busy
    lobby.wait(300)
    assert lobby.replies[-1].visit_over


def test_a_person_added_to_the_site_is_heard_without_a_restart(vosk_model, voice, tmp_path):
    site = shutil.copytree(DEMO_SITE, tmp_path / "site")
    lobby = Lobby(vosk_model, voice, gain=0, site=site)
    with (site / "people.csv").open("a") as people:
        people.write("Oriel Tambunan,,Clerk,Planning,203,,,,\n")
    lobby.agent.refresh(at_once=True)
    lobby.wait(1)
    lobby.hear(silence(0.5), said("where is Oriel Tambunan"), 2)
    assert "Oriel Tambunan" in lobby.turns[-1]
