"""Hears "stop" where no turn would start: under the agent's own voice, its motors or a crowd."""

import json
from collections import deque

from usher.speech.audio import frames_in
from usher.speech.recognition.decoder import Model, readings, text_of
from usher_domain.words import words

_LOUD_FRAMES = 3  # A grammar this small finds the word in any babble, so a voice must also have risen above it.
_LOOK_EVERY = 3  # Frames.


class StopSpotter:
    """Decodes with a grammar of that one word, and of what the agent is saying, which takes up its echo."""

    def __init__(self, model: Model, saying: str) -> None:
        self.saying = saying
        self._decoder = model.decoder(["stop", "[unk]", " ".join(filter(model.knows, words(saying))) or "[unk]"])
        self._loud: deque[bool] = deque(maxlen=frames_in(0.9))
        self._frames = 0
        self._stops = 0

    def hears_stop(self, frame: bytes, loud: bool) -> bool:
        """True once for each time that it is said."""
        self._loud.append(loud)
        self._frames += 1
        before = self._stops
        if self._decoder.AcceptWaveform(frame):
            stops, self._stops = text_of(readings(self._decoder.Result())[0].words).split().count("stop"), 0
        elif self._frames % _LOOK_EVERY == 0:
            stops = json.loads(self._decoder.PartialResult()).get("partial", "").split().count("stop")
            self._stops = max(stops, before)
        else:
            return False
        return stops > before and sum(self._loud) >= _LOUD_FRAMES
