"""Microphones and speakers, through miniaudio, which needs no system package."""

import os
import queue
import time
from array import array
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import miniaudio

from usher.speech.audio import FRAME_BYTES, RATE, frames_in
from usher_domain.errors import UsherError

Draw = Callable[[int], bytes]

# The null backend would pass for a working microphone.
_BACKENDS = [backend for backend in miniaudio.Backend if backend is not miniaudio.Backend.NULL]
_PERIOD_MS = 20
_CHECK_SECONDS = 1.0


class _Devices(miniaudio.Devices):
    def _get_info(self, *_: object) -> dict[str, Any]:
        return {}  # Asking for a device's formats opens it, which fails while it is in use.


@contextmanager
def _quietly() -> Iterator[None]:
    """ALSA writes dozens of lines to standard error about each device that it lacks."""
    stderr = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)


@_quietly()
def _list(kind: str) -> dict[str, Any]:
    try:
        devices = _Devices(_BACKENDS)
        found = devices.get_captures() if kind == "microphone" else devices.get_playbacks()
    except miniaudio.MiniaudioError:
        return {}
    return {device["name"]: device["id"] for device in found}


def device_names(kind: str) -> list[str]:
    """`kind` is "microphone" or "speaker"."""
    return list(_list(kind))


def _choose(kind: str, wanted: str | None) -> Any:
    """The device whose name is or holds `wanted`, or None for the system's default."""
    devices = _list(kind)
    if not devices:
        raise UsherError(f"There is no {kind}. Plug one in, or type to `usher chat`.")
    if wanted is None:
        return None
    matches = [wanted] if wanted in devices else [name for name in devices if wanted.casefold() in name.casefold()]
    if len(matches) != 1:
        how_many = "More than one" if matches else "No"
        raise UsherError(f'{how_many} {kind} has "{wanted}" in its name. Choose from: {"; ".join(matches or devices)}.')
    return devices[matches[0]]


@_quietly()
def open_speaker(speaker: str | None, draw: Draw) -> miniaudio.PlaybackDevice:
    """A speaker alone, playing until it is closed."""

    def supply() -> Generator[bytes, int, None]:
        samples = yield b""
        while True:
            samples = yield draw(2 * samples)

    next(supplier := supply())
    try:
        device_id = _choose("speaker", speaker)
        device = miniaudio.PlaybackDevice(
            nchannels=1, sample_rate=RATE, buffersize_msec=_PERIOD_MS, device_id=device_id, backends=_BACKENDS
        )
        device.start(supplier)
    except miniaudio.MiniaudioError as error:
        raise UsherError("Cannot open a speaker. Plug one in, or choose from `usher talk --list-devices`.") from error
    return device


class SoundCard:
    """A microphone and a speaker run in step, as the echo canceller needs. It outlives their being unplugged."""

    def __init__(self, microphone: str | None, speaker: str | None, draw: Draw, report: Callable[[str], None]) -> None:
        self._microphone, self._speaker, self._draw, self._report = microphone, speaker, draw, report
        self._frames: queue.Queue[tuple[bytes, bytes]] = queue.Queue(frames_in(30))
        self._stream: miniaudio.DuplexStream | None = None
        self._flowing = True
        self._checked = time.monotonic()
        self._microphones = set(device_names("microphone"))
        self._open()

    @property
    def is_open(self) -> bool:
        return self._stream is not None

    def read(self) -> tuple[bytes, bytes] | None:
        """The next frame heard and the frame played with it, or None after a short wait."""
        if time.monotonic() > self._checked + _CHECK_SECONDS:
            self._check()
            self._checked = time.monotonic()
        try:
            return self._frames.get(timeout=0.1)
        except queue.Empty:
            return None

    def close(self) -> None:
        if self._stream:
            self._stream.close()
            self._stream = None

    @_quietly()
    def _open(self) -> None:
        next(exchange := self._exchange())
        try:
            self._stream = miniaudio.DuplexStream(
                playback_channels=1,
                capture_channels=1,
                sample_rate=RATE,
                buffersize_msec=_PERIOD_MS,
                capture_device_id=_choose("microphone", self._microphone),
                playback_device_id=_choose("speaker", self._speaker),
                backends=_BACKENDS,
            )
            self._stream.start(exchange)
        except miniaudio.MiniaudioError as error:
            self.close()
            raise UsherError(
                "Cannot open the microphone and speaker. Plug them in, or choose from `usher talk --list-devices`."
            ) from error
        self._flowing = True

    def _exchange(self) -> Generator[bytes, "array[int]", None]:
        """Runs on the sound card's thread."""
        heard = played = playing = b""
        while True:
            samples = yield playing
            playing = self._draw(2 * len(samples))
            heard, played = heard + samples.tobytes(), played + playing
            self._flowing = True
            while len(heard) >= FRAME_BYTES:
                with suppress(queue.Full):
                    self._frames.put_nowait((heard[:FRAME_BYTES], played[:FRAME_BYTES]))
                heard, played = heard[FRAME_BYTES:], played[FRAME_BYTES:]

    def _check(self) -> None:
        """A sound server moves a stream to another device without a word, so watch the list as well as the flow."""
        before, self._microphones = self._microphones, set(device_names("microphone"))
        flowed, self._flowing = self._flowing, False
        if self._stream and flowed and before == self._microphones:
            return
        for name in before - self._microphones:
            self._report(f"{name} was unplugged.")
        was_open = self.is_open
        self.close()
        try:
            self._open()
        except UsherError:
            if was_open:
                self._report("The microphone or speaker is gone. Waiting for it to return.")
        else:
            if not was_open or self._microphones - before:
                self._report("Listening again.")
