"""Takes the agent's own voice out of what the microphone hears, and says how much may be left."""

import math
from collections import deque
from dataclasses import dataclass

import numpy as np
from pyaec import Aec
from rapidfuzz import fuzz

from usher.speech.audio import FRAME_BYTES, FRAME_SAMPLES, RATE, decibels, frames_in
from usher_domain.words import fold

_LONGEST_DELAY = frames_in(0.6)
_FILTER_FRAMES = frames_in(0.8)  # The delay and the room's first reflections.
_DECAY = 2.0  # Decibels a frame: a room that rings for a second.
_AUDIBLE = -65.0
_VOICED = -30.0
_LEARNING = frames_in(1.0)
_MARGIN = 6.0
_REHEARSALS = [frames_in(seconds) for seconds in (0.75, 1.25, 2, 3, 4.5)]


@dataclass(frozen=True)
class OwnVoice:
    """The agent's voice, still in the room."""

    text: str
    level: float  # The loudest that what is left of it should be, in decibels.
    whole_level: float  # The loudest that it could be if the canceller lost track of it.

    def may_have_said(self, heard: str) -> bool:
        """One or two of its words are likelier an answer to it: "Sora Kim or Minjun Kim?" "Sora Kim."."""
        return len(heard.split()) > 2 and fuzz.partial_ratio(fold(heard), fold(self.text)) >= 80


class EchoCanceller:
    """Speex's adaptive filter, which subtracts the echo and leaves a voice that speaks over it unharmed."""

    def __init__(self) -> None:
        self._filter = Aec(FRAME_SAMPLES, _FILTER_FRAMES * FRAME_SAMPLES, RATE, enable_preprocess=False)
        self._ringing = deque([-90.0] * _LONGEST_DELAY, maxlen=_LONGEST_DELAY)  # What was played, newest first.
        # For each recent frame with the agent's voice in it: what was played at each delay, heard, and left.
        self._history: deque[list[float]] = deque(maxlen=frames_in(6))
        self._first_frames: list[tuple[bytes, bytes]] = []

    def clean(self, heard: bytes, played: bytes, text: str) -> tuple[bytes, OwnVoice | None]:
        """Take one frame from the microphone, the frame sent to the speaker with it, and the reply being spoken."""
        frame = self._subtract(heard, played)
        self._ringing.appendleft(max(decibels(played), self._ringing[0] - _DECAY))
        if max(self._ringing) < _AUDIBLE:
            return frame, None
        self._rehearse(heard, played)
        self._history.append([*self._ringing, decibels(heard), decibels(frame)])
        return frame, self._own_voice(text)

    def _subtract(self, heard: bytes, played: bytes) -> bytes:
        left = self._filter.cancel_echo(memoryview(heard).cast("h"), memoryview(played).cast("h"))
        return np.array(left, "<i2").tobytes()

    def _rehearse(self, heard: bytes, played: bytes) -> None:
        """The filter needs 15 s to learn a room. Going over the first seconds again cuts that to 3."""
        if len(self._first_frames) < max(_REHEARSALS):
            self._first_frames.append((heard, played))
            if len(self._first_frames) in _REHEARSALS:
                silence = [(bytes(FRAME_BYTES), bytes(FRAME_BYTES))] * _FILTER_FRAMES
                for pair in (silence + self._first_frames) * 2:
                    self._subtract(*pair)

    def _own_voice(self, text: str) -> OwnVoice | None:
        history = np.array(self._history)
        played, heard, left = history[:, :-2], history[:, -2], history[:, -1]
        delay = int(((heard - heard.mean()) @ played / (played.std(axis=0) + 1)).argmax())
        # Two frames either way allow for a sound card whose delay slips.
        arriving = played[:, max(0, delay - 2) : delay + 3].max(axis=1)
        voiced = arriving > _VOICED
        if voiced.sum() < _LEARNING:
            return OwnVoice(text, math.inf, math.inf)
        if arriving[-1] < _AUDIBLE:
            return None
        gains = [np.percentile((levels - arriving)[voiced], 90) for levels in (left, heard)]
        return OwnVoice(text, *(float(arriving[-1] + gain + _MARGIN) for gain in gains))
