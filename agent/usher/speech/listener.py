"""Finds the visitor's turns in a stream of audio. It knows no device: a microphone, a socket or a file feeds it."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from usher.reflex import says_stop
from usher.speech.activity import Activity, Sound
from usher.speech.audio import FRAME_BYTES, FRAME_SECONDS, decibels, frames_in, read_recording, split_frames
from usher.speech.draft import Draft
from usher.speech.echo import OwnVoice
from usher.speech.endpoint import SHORTEST_PAUSE, pause_needed
from usher.speech.recognition.recogniser import Recogniser
from usher.speech.stop_spotter import StopSpotter
from usher.turn import Expectation, Hypotheses

LONGEST_TURN_SECONDS = 20
_ONSET_FRAMES = 2  # Clear frames that start a turn, within the lead-in.
_LEAD_IN = frames_in(0.5)  # A word begins before it is loud enough to notice.
_PARTIAL_EVERY = 3  # Frames.
_LONGEST_ON_TRIAL = frames_in(7)  # Beyond this, decoding again after each pause would cost too much.
_SPOKEN_OVER = frames_in(2)  # The agent pauses for a turn, so only its start is spoken over.
_SHORT_RECORDING = frames_in(2)


@dataclass(frozen=True)
class Interim:
    """The words so far, which may yet change. Empty when what seemed a turn was none."""

    text: str


@dataclass(frozen=True)
class Final:
    """A turn to answer."""

    hypotheses: Hypotheses


@dataclass
class _Turn:
    draft: Draft
    over: OwnVoice | None  # What the agent was saying when it began.
    beyond_echo: int = 0  # Frames that no echo could have made.
    partial: str = ""
    pause: float = 0.0
    stop: str = ""  # The words already passed on to halt the robot.


class Listener:
    """One stream's listener. Use it from one thread at a time; `is_complete` is called on that thread."""

    def __init__(self, recogniser: Recogniser, is_complete: Callable[[str], bool]) -> None:
        self.recogniser = recogniser  # May be replaced at any time, when the site changes.
        self._is_complete = lru_cache(maxsize=1)(is_complete)
        self._activity = Activity()
        self._rest = b""
        self._lead_in: deque[tuple[bytes, Sound]] = deque(maxlen=_LEAD_IN)
        self._turn: _Turn | None = None
        self._spotter: StopSpotter | None = None

    @property
    def in_turn(self) -> bool:
        return self._turn is not None and not self._turn.stop

    def feed(self, pcm: bytes, expectation: Expectation, own: OwnVoice | None = None) -> list[Interim | Final]:
        """Take any amount of 16 kHz mono int16 audio."""
        pcm = self._rest + pcm
        self._rest = pcm[len(pcm) - len(pcm) % FRAME_BYTES :]
        return [result for frame in split_frames(pcm) if (result := self._hear(frame, expectation, own))]

    def flush(self) -> list[Interim | Final]:
        """End the turn now: the visitor let go of the button, or the stream ended."""
        return [self._end(self._turn)] if self._turn else []

    def _hear(self, frame: bytes, expectation: Expectation, own: OwnVoice | None) -> Interim | Final | None:
        sound = self._activity.judge(frame, own.level if own else None)
        if self._spots_stop(frame, expectation, own):
            return self._stop("stop")
        if self._turn:
            return self._continue(self._turn, frame, sound, expectation, own)
        self._lead_in.append((frame, sound))
        if sum(sound is Sound.CLEAR for _, sound in self._lead_in) >= _ONSET_FRAMES:
            self._begin(expectation, own)
        return None

    def _begin(self, expectation: Expectation, own: OwnVoice | None) -> None:
        self._turn = _Turn(Draft(self.recogniser, expectation, [frame for frame, _ in self._lead_in]), own)
        self._lead_in.clear()
        self._is_complete.cache_clear()

    def _continue(
        self, turn: _Turn, frame: bytes, sound: Sound, expectation: Expectation, own: OwnVoice | None
    ) -> Interim | Final | None:
        turn.draft.add(frame, sound >= Sound.SPEECH)
        if sound >= Sound.SPEECH:
            turn.pause = 0.0
        else:
            turn.pause += FRAME_SECONDS if sound is Sound.QUIET else FRAME_SECONDS / 2
        turn.beyond_echo += sound is Sound.CLEAR and (own is None or decibels(frame) > own.whole_level)
        if turn.pause >= SHORTEST_PAUSE and len(turn.draft) < _LONGEST_ON_TRIAL and expectation.question != "spelling":
            turn.draft.finish()
        shown = turn.partial
        if turn.pause or len(turn.draft) % _PARTIAL_EVERY == 0:
            turn.partial = turn.draft.text()
        if expectation.moving and not turn.stop and says_stop(turn.partial):
            return self._stop(turn.partial)
        if self._is_over(turn, expectation):
            return self._end(turn)
        return Interim(turn.partial) if turn.partial != shown and not turn.stop else None

    def _is_over(self, turn: _Turn, expectation: Expectation) -> bool:
        if len(turn.draft) > frames_in(LONGEST_TURN_SECONDS):
            return True
        return turn.pause >= SHORTEST_PAUSE and turn.pause >= pause_needed(turn.partial, expectation, self._is_complete)

    def _end(self, turn: _Turn) -> Interim | Final:
        self._turn = None
        heard = turn.draft.finish()
        return Final(heard) if self._is_a_turn(turn, heard.text) else Interim("")

    def _is_a_turn(self, turn: _Turn, text: str) -> bool:
        if turn.stop and len(text.split()) <= len(turn.stop.split()) + 2:
            return False  # "Stop, please" has had its answer; "stop, take me to the lift" has not.
        if says_stop(text) and not turn.stop:
            return True
        # After a stop, the echo of "follow me to the library" must on no account send the robot on.
        may_be_echo = turn.stop or turn.beyond_echo < _ONSET_FRAMES
        if turn.over and may_be_echo and (turn.over.may_have_said(text) or not self._is_complete(text)):
            return False
        # A crowd that arrives seems a voice at first, but by now it has become the background.
        return bool(text) and self._activity.stands_out(turn.draft.loudest(2 * _ONSET_FRAMES), Sound.CLEAR)

    def _spots_stop(self, frame: bytes, expectation: Expectation, own: OwnVoice | None) -> bool:
        turn = self._turn
        if not (expectation.moving or own or (turn and turn.over)):
            self._spotter = None
            return False
        if self._spotter is None or (own and own.text != self._spotter.saying):
            self._spotter = StopSpotter(self.recogniser.model, own.text if own else "")
        if not self._spotter.hears_stop(frame, self._activity.stands_out(decibels(frame), Sound.SPEECH)):
            return False
        if turn:  # One that the agent did not speak over is heard better by its own decoders.
            return turn.over is not None and not turn.stop and len(turn.draft) < _SPOKEN_OVER
        return expectation.moving and not (own and says_stop(own.text))

    def _stop(self, words: str) -> Final:
        if self._turn:
            self._turn.stop = words
        self._lead_in.clear()
        return Final(Hypotheses(words, spoken=True))


def hear_file(path: Path, recogniser: Recogniser, expectation: Expectation) -> Hypotheses:
    """A whole recording as one turn, however long its pauses. Its text is empty if nobody spoke."""
    frames = split_frames(read_recording(path))
    activity = Activity(sorted(map(decibels, frames))[:: len(frames) // 100 + 1])
    sounds = [activity.judge(frame) for frame in frames]
    if len(frames) < _SHORT_RECORDING:  # It may hold no background for the voice to stand out from.
        sounds = [Sound.CLEAR if sound is not Sound.QUIET else sound for sound in sounds]
    if sounds.count(Sound.CLEAR) < _ONSET_FRAMES:
        return Hypotheses("", spoken=True)
    spoken = [index for index, sound in enumerate(sounds) if sound >= Sound.SPEECH]
    utterance = recogniser.start(expectation)
    # Vosk loses the first sound of a recording that begins with it.
    utterance.feed(bytes(FRAME_BYTES * max(0, _LEAD_IN // 2 - spoken[0])))
    for frame in frames[max(0, spoken[0] - 2 * _LEAD_IN) : spoken[-1] + 2 * _LEAD_IN]:
        utterance.feed(frame)
    return utterance.finish()
