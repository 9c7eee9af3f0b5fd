"""A turn's words while it may still go on."""

from usher.speech.audio import decibels
from usher.speech.recognition.recogniser import Recogniser, Utterance
from usher.turn import Expectation, Hypotheses


class Draft:
    """A partial result lags the audio and has no names put right, so it is a poor guide to whether the turn is whole.

    At a pause, then, the utterance is finished on trial. If the visitor speaks again, it is decoded anew.
    """

    def __init__(self, recogniser: Recogniser, expectation: Expectation, frames: list[bytes]) -> None:
        self._recogniser, self._expectation, self._frames = recogniser, expectation, frames
        self._utterance = self._decode()
        self._finished: Hypotheses | None = None

    def __len__(self) -> int:
        return len(self._frames)

    def add(self, frame: bytes, is_speech: bool) -> None:
        self._frames.append(frame)
        if self._finished is None:
            self._utterance.feed(frame)
        elif is_speech:
            self._utterance, self._finished = self._decode(), None

    def text(self) -> str:
        return self._finished.text if self._finished else self._utterance.partial()

    def finish(self) -> Hypotheses:
        self._finished = self._finished or self._utterance.finish()
        return self._finished

    def loudest(self, count: int) -> float:
        """The level that `count` frames reached."""
        return sorted(map(decibels, self._frames))[-count]

    def _decode(self) -> Utterance:
        utterance = self._recogniser.start(self._expectation)
        for frame in self._frames:
            utterance.feed(frame)
        return utterance
