"""The real thing: a synthetic voice says each turn, over any noise, and the product's recogniser hears it."""

import tempfile
from pathlib import Path
from random import Random

import numpy as np
import soundfile

from usher.downloads import vosk_folder
from usher.speech.audio import RATE, read_recording, to_samples
from usher.speech.listener import hear_file
from usher.speech.recognition.recogniser import Recogniser
from usher.turn import Expectation, Hypotheses
from usher_domain.building import Site
from usher_domain.errors import UsherError
from usher_simulator.benchmarks.virtual_room import visitor_says
from usher_simulator.channel import Acoustics

_VOICES = ("rms", "slt", "awb")  # flite's. Unlike Piper's, they say a sentence the same way each time.


class AudioChannel:
    def __init__(self, acoustics: Acoustics, site: Site) -> None:
        self._noise = to_samples(read_recording(acoustics.noise)) if acoustics.noise else None
        if self._noise is not None and not self._noise.any():
            raise UsherError(f"{acoustics.noise} is silent. Name a recording of noise.")
        self._snr = acoustics.snr
        self._recogniser = Recogniser(vosk_folder(acoustics.vosk_model), site)

    def carry(self, text: str, expectation: Expectation, chance: Random) -> Hypotheses:
        speech = to_samples(visitor_says(text, chance.choice(_VOICES)))
        sound = np.pad(speech, RATE // 2)
        if self._noise is not None:
            noise = np.resize(np.roll(self._noise, chance.randrange(len(self._noise))), len(sound))
            sound += noise * speech.std() / self._noise.std() / 10 ** (self._snr / 20)
        with tempfile.TemporaryDirectory() as folder:
            soundfile.write(Path(folder, "turn.wav"), sound, RATE, "FLOAT")
            return hear_file(Path(folder, "turn.wav"), self._recogniser, expectation)
